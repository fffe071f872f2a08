/* Tackles and catches. */
#ifndef ONETWO_BEHAVIOUR_CHALLENGES_H
#define ONETWO_BEHAVIOUR_CHALLENGES_H

#include "behaviour/tally.h"
#include "events/event.h"

void challenges_measure(
	const struct replay *replay, const struct events *events, struct behaviour *behaviour);

/*
 * Whether the side's keeper may catch an opponent's ball in this frame, which is not the last, and
 * neither tries to nor plays it.
 */
bool challenges_lets_ball_go(const struct replay *replay, int frame, enum side side);

#endif
