/*
 * The games of several teams or builds, as the fits of the standards and of adjusted goal
 * difference need them.
 */
#ifndef ONETWO_FIT_CONTENDERS_H
#define ONETWO_FIT_CONTENDERS_H

#include "base/array.h"
#include "behaviour/tally.h"
#include "model/adjusted_weights.h"

/* One side's part in one whole game. */
struct contender_game {
	double cycles, goal_difference, cues[ADJUSTED_CUES];
	struct {
		float cases, sum;
	} measures[TEAM_PLAYERS][PLAYER_MEASURES];
};

/* One team, or one build of a team. Builds of one `family` met the same opponent. */
struct contender {
	char *name;
	int family;
	ARRAY(struct contender_game) games;
};

struct contenders {
	ARRAY(struct contender) list;
};

#endif
