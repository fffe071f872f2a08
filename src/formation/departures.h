/* Where one formation departs from another. */
#ifndef ONETWO_FORMATION_DEPARTURES_H
#define ONETWO_FORMATION_DEPARTURES_H

#include "formation/formation.h"

/* One player, in the ninth of the pitch in which the ball sets his two homes furthest apart. */
struct departure {
	int player;
	int third, lane;   /* from 0: from the own goal, and from the left */
	struct vec ball;   /* the middle of the places compared there, in whole metres */
	struct vec offset; /* the mean way from the other formation's home to this one's */
};

struct departures {
	double mean_distance; /* metres, over all players and places */
	struct departure by_size[TEAM_PLAYERS];
};

/*
 * Compared at `formation`'s samples on the pitch, since those of a learned one lie where it has
 * seen play. If it has hardly any, the middles of the ninths stand in.
 */
void departures_find(const struct formation *formation, const struct formation *other,
	struct departures *departures);

#endif
