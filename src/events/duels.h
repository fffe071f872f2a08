/* Tackles and catches. */
#ifndef ONETWO_EVENTS_DUELS_H
#define ONETWO_EVENTS_DUELS_H

#include "events/event.h"

/* Append the tackles that start in a frame after the first. */
void duels_add_tackles(const struct replay *replay, int frame, struct events *events);

/* Append the catches that the referee let stand. */
void duels_find_catches(const struct replay *replay, struct events *events);

#endif
