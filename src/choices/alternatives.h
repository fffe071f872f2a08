/* The best single kicks that a player had: a pass to feet or into space, a carry, or a shot. */
#ifndef ONETWO_CHOICES_ALTERNATIVES_H
#define ONETWO_CHOICES_ALTERNATIVES_H

#include "choices/intention.h"
#include "search/kicks.h"

/* Each is no plan unless it meets the demand. */
struct alternatives {
	struct plan other; /* than what he meant; perhaps the next */
	struct plan back;  /* a pass to the team-mate who gave him the ball */
};

/* `giver` may be NOBODY. */
void alternatives_find(const struct situation *situation, const struct intention *intention,
	int giver, struct demand demand, struct alternatives *found);

/* What he meant, at its best: the same ideas with the best aim and speed; or no plan. */
struct plan alternatives_as_meant(
	const struct situation *situation, const struct intention *intention, struct demand demand);

#endif
