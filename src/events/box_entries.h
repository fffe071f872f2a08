/* Entries into the penalty area. */
#ifndef ONETWO_EVENTS_BOX_ENTRIES_H
#define ONETWO_EVENTS_BOX_ENTRIES_H

#include "events/event.h"

/*
 * Append each side's first touch in the box, since it last played the ball outside or play stopped.
 * A shot from outside is thus no entry, and a scramble in the box is only one.
 */
void box_entries_find(const struct replay *replay, struct events *events);

#endif
