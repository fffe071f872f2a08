/* Goals with their scorers and assists, and the attempts of a shoot-out. */
#ifndef ONETWO_EVENTS_GOALS_H
#define ONETWO_EVENTS_GOALS_H

#include "events/event.h"

/* Append goals, so that they add up to the score, and shoot-out attempts. */
void goals_find(const struct replay *replay, struct events *events);

/* On the sorted list: name the passer behind each shot and goal. */
void goals_link_assists(const struct replay *replay, struct events *events);

#endif
