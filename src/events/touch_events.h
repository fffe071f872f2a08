/* Tackles, catches and entries into the penalty area. */
#ifndef ONETWO_EVENTS_TOUCH_EVENTS_H
#define ONETWO_EVENTS_TOUCH_EVENTS_H

#include "events/event.h"

/* Append the tackles that start in a frame after the first. */
void touch_events_add_tackles(const struct replay *replay, int frame, struct events *events);

/* Append the catches that the referee let stand. */
void touch_events_find_catches(const struct replay *replay, struct events *events);

/*
 * Append each side's first touch in the box, since it last played the ball outside or play stopped.
 * A shot from outside is thus no entry, and a scramble in the box is only one.
 */
void touch_events_find_box_entries(const struct replay *replay, struct events *events);

#endif
