/* The search rule: the best plan over every wall in range, a fan of runs and several speeds. */
#ifndef ONETWO_CHOICES_SEARCH_H
#define ONETWO_CHOICES_SEARCH_H

#include "choices/moves.h"
#include "choices/onetwo.h"

#define SEARCH_ANY_WALL (~0U)

struct search_query {
	int frame, passer;          /* he has the ball in reach */
	uint32_t walls;             /* a bit for each team-mate to try */
	bool thorough;              /* no pruning: the same plan, slowly, with complete notes */
	struct search_notes *notes; /* or NULL */
};

/*
 * Replace `best` if there is a better plan. Firm opportunities come first, then other
 * opportunities, then other likely plans, each by value; then the rest by p_success. Start from
 * PLAN_NONE, or from search_floor.
 */
void search_improve(
	const struct onetwo_inputs *inputs, const struct search_query *query, struct plan *best);

/* Not a plan, but only firm opportunities worth more than `value` improve on it. */
struct plan search_floor(double value);

/* Whether the search would put `plan` before `other`. */
bool search_prefers(
	const struct onetwo_options *options, const struct plan *plan, const struct plan *other);

/* Likely enough, and it takes out an opponent. */
bool search_is_opportunity(const struct onetwo_options *options, const struct plan *plan);

#endif
