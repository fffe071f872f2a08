/* A leg as the networks of risk see it: one lane for each opponent who might cut it out. */
#ifndef ONETWO_RATING_RISK_CUES_H
#define ONETWO_RATING_RISK_CUES_H

#include "rating/leg.h"

/* The opponents with the best chance have a lane each. The last is for a miss or an offside. */
enum { RISK_UNFORCED = LANES - 1 };

/* The cues of each opponent come first. Those after them, but for the last, describe the leg. */
enum { RISK_OPPONENT_CUES = 46 };

struct risk_question {
	float cues[BELIEF_RISK_CUES][LANES]; /* a true scene sets only the first RISK_CUES */
	bool believed;
	int opponents[RISK_UNFORCED]; /* player indices */
};

/* `start` has the opponents as leg `index` starts, and `end` as forecast for its end. */
void risk_pose(const struct situation *situation, const struct plan *plan, int index,
	const struct defence *start, const struct defence *end, struct risk_question *question);

#endif
