/* Which measures changed from A to B, and in whom. */
#ifndef ONETWO_VERDICTS_AB_SHIFTS_H
#define ONETWO_VERDICTS_AB_SHIFTS_H

#include "evidence/scope.h"
#include "verdicts/ab/ab.h"

struct shift {
	enum measure_id measure;
	uint32_t players;
	struct answer answer; /* of those players together */
	double p;             /* allows for every measure and player, and for every look */
	double strength;      /* to rank by */
};

/* It points into itself: do not copy it. */
struct shifts {
	struct scope scopes[GROUPS];
	struct survey survey; /* its units are A's games and then B's, as the scopes have them */
	struct observation *seen;
	struct observation (*totals)[MEASURES - PLAYER_MEASURES]; /* for each unit */
	struct answer of_team[MEASURES];
	ARRAY(struct shift) list; /* strongest first */
};

/* After ab_judge. Call shifts_free either way. */
bool shifts_find(struct ab *ab, struct shifts *shifts, struct error *err);
void shifts_free(struct shifts *shifts);

static inline const struct scope_game *shifts_unit(const struct shifts *shifts, int unit)
{
	int of_a = shifts->scopes[GROUP_A].games.count;

	return &shifts->scopes[unit >= of_a].games.items[unit >= of_a ? unit - of_a : unit];
}

/* One measure of some of a party's players, with no allowance for a search. */
struct answer shifts_try(
	const struct shifts *shifts, enum party party, enum measure_id measure, uint32_t players);

#endif
