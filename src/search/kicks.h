/* The best single kicks in a situation: a pass to feet or into space, a carry, or a shot. */
#ifndef ONETWO_SEARCH_KICKS_H
#define ONETWO_SEARCH_KICKS_H

#include "search/moves.h"

/* What a kick must have, on a cautious view. */
struct demand {
	double value, p;
};

/* Which kicks are wanted. */
struct kick_request {
	uint32_t receivers; /* the passer himself stands for carries */
	bool shots;
	bool are_meant; /* by the player: then they are no proposals, and are rated as his own */
	struct demand demand;
	const struct leg *also; /* NULL, or a kick whose end is tried for its receiver too */
	/* NULL if any pass or carry will do. */
	bool (*allows)(const void *context, enum plan_kind kind, const struct leg *leg);
	const void *context;
};

/* Replace `best`, which may be no plan, by a kick that beats it and meets the demand. */
void kicks_improve(
	const struct situation *situation, const struct kick_request *request, struct plan *best);

/* The best kick for one player, or the best shot for NOBODY; no plan if none is open. */
struct plan kicks_best_for(const struct situation *situation, int receiver);

#endif
