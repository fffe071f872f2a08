/* A wide sweep of the balls that one player could be given. Only geometry ranks them. */
#ifndef ONETWO_SEARCH_SWEEP_H
#define ONETWO_SEARCH_SWEEP_H

#include "search/moves.h"

enum { SWEEP_KEPT = 12, SWEEP_SECTORS = 24 };

struct sweep {
	const struct situation *situation;
	double lost; /* the value of losing the ball here */
	/*
	 * If the kick comes after a touch: the situation before that, and the fastest launch in
	 * each sector. Only the balls that he could not play at once are then of interest. Else
	 * NULL.
	 */
	const struct situation *before;
	double limits[SWEEP_SECTORS];
};

struct idea {
	struct vec launch;
	double promise; /* a rough guess at its value */
};

struct ideas {
	struct idea best[SWEEP_KEPT + 1]; /* the most promising first */
	int count;
};

/* The middle of a sector, as a unit vector in the log's coordinates. */
struct vec sweep_sector_way(enum side side, int sector);

/* Passes to a team-mate's feet and all round him, or the passer's own carries. */
void sweep_for(const struct sweep *sweep, int receiver, struct ideas *ideas);

#endif
