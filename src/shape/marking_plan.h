/* The best one-to-one marking against the real one. */
#ifndef ONETWO_SHAPE_MARKING_PLAN_H
#define ONETWO_SHAPE_MARKING_PLAN_H

#include "shape/marking.h"

enum lapse_kind { LAPSE_LEFT_FREE, LAPSE_MARKED_TWICE, LAPSE_KINDS };

/* How one side has done so far. Start from zero. */
struct marking_review {
	double best_score, real_score;
	int dangerous, dangerous_free;
	struct lapse lapses[TEAM_PLAYERS][LAPSE_KINDS]; /* under way; else without cycles */
};

/* For each frame in which the side defends, in order. */
void marking_plan_review(const struct positioning *positioning, const struct marks *marks,
	struct marking_review *review, struct shape *shape);
void marking_plan_finish(struct marking_review *review, enum side side, struct shape *shape);

#endif
