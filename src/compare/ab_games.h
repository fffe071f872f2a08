/* Picking a team's fair games from two result folders. */
#ifndef ONETWO_COMPARE_AB_GAMES_H
#define ONETWO_COMPARE_AB_GAMES_H

#include "compare/ab.h"

/*
 * Add the values of each game that counts, and list the team's others as left out. Fails if a
 * folder has no game of the team, or none that counts, or no values for a gate.
 */
bool ab_games_read(struct ab *ab, struct error *err);

#endif
