/* What a plan is worth. The search, `onetwo rate` and a player's real choice all come here. */
#ifndef ONETWO_RATING_RATING_H
#define ONETWO_RATING_RATING_H

#include "rating/forecast.h"
#include "rating/risk.h"

/* Set all the chances and values of a plan that has its legs. */
void rating_rate(const struct situation *situation, struct plan *plan);

/* For a search to go by: the value of having the ball at a point, if the opponents stood still. */
double rating_ceiling(const struct situation *situation, struct vec point);

/* The value of their having it there. */
double rating_worth_lost(const struct situation *situation, struct vec point);

/*
 * For fitting: what the networks are asked about each leg; and the opponents at the last one's end.
 */
void rating_pose(const struct situation *situation, const struct plan *plan,
	struct risk_question questions[MOST_LEGS], struct defence *end);

#endif
