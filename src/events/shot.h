/* How a shot ended, and how good a chance it was. */
#ifndef ONETWO_EVENTS_SHOT_H
#define ONETWO_EVENTS_SHOT_H

#include "events/event.h"

/* Complete an event that holds the facts of its kick. */
void shot_describe(
	const struct replay *replay, const struct fitted *fitted, bool scores, struct event *shot);

#endif
