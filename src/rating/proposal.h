/*
 * What a proposed pass is really worth. The rating of risk takes its receiver to be told of it and
 * to see everything; and of many passes, the search finds those that are rated too kindly.
 */
#ifndef ONETWO_RATING_PROPOSAL_H
#define ONETWO_RATING_PROPOSAL_H

#include "rating/plan.h"
#include "rating/situation.h"

/*
 * Correct the chances and values of a single pass or carry that rating_rate has rated. A shot stays
 * as it is.
 */
void proposal_correct(const struct situation *situation, struct plan *plan);

/* For fitting: what its chance and its threat are computed from. */
void proposal_terms(const struct situation *situation, const struct plan *plan,
	float chance[PROPOSAL_TERMS], float threat[PROPOSAL_TERMS]);

#endif
