/* How soon and how fast players go after a kicked ball. */
#ifndef ONETWO_BEHAVIOUR_CHASING_H
#define ONETWO_BEHAVIOUR_CHASING_H

#include "behaviour/tally.h"
#include "events/event.h"

void chasing_measure(
	const struct replay *replay, const struct events *events, struct behaviour *behaviour);

#endif
