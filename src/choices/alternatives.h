/* The best single kick that a player had: a pass to feet or into space, a carry, or a shot. */
#ifndef ONETWO_CHOICES_ALTERNATIVES_H
#define ONETWO_CHOICES_ALTERNATIVES_H

#include "choices/moves.h"

/* Other than `did`, with a cautious value above `bar` and a cautious chance of `min_success` or
 * more; or no plan. */
struct plan alternatives_best(
	const struct situation *situation, const struct plan *did, double bar, double min_success);

#endif
