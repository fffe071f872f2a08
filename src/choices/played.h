/* The give-and-gos that were really played: completed, or attempted. */
#ifndef ONETWO_CHOICES_PLAYED_H
#define ONETWO_CHOICES_PLAYED_H

#include "choices/onetwo.h"

struct situation;

/*
 * Whether the spell, one of the replay's, ends in the give of a one-two. If so, describe it, all
 * but its plan.
 */
bool played_find(
	const struct onetwo_inputs *inputs, const struct spell *spell, struct onetwo *onetwo);

/* The chosen rule's best plan with the wall of a give, in its situation; or no plan. */
struct plan played_best_plan(const struct onetwo_inputs *inputs, const struct situation *situation,
	const struct onetwo *give);

#endif
