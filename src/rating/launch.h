/* A ball as it leaves the foot, as a plan: where and when its receiver would meet it. */
#ifndef ONETWO_RATING_LAUNCH_H
#define ONETWO_RATING_LAUNCH_H

#include "rating/plan.h"
#include "rating/situation.h"

/*
 * Unrated, and marked as real: its receiver goes for the ball as agents do, not as he is told.
 * `launch` is the ball's first step, and is not zero. `kind` is what the kick is for; a pass may
 * come back as one into space. Only a pass needs a `receiver`; the others take the passer.
 */
struct plan launch_plan(
	const struct situation *situation, enum plan_kind kind, int receiver, struct vec launch);

#endif
