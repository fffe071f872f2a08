/* A ledger of made-up games, for the tests of findings and habits. */
#ifndef ONETWO_SUPPORT_LEAGUE_H
#define ONETWO_SUPPORT_LEAGUE_H

#include "evidence/scope.h"
#include "math/random.h"

enum { HOME, NORTH, SOUTH };

struct league {
	struct ledger ledger;
	struct scope scope; /* HOME's, after league_close */
	struct random random;
	int frame;
};

/* Games with empty books that end 2-2: HOME from either end, against the others in turn. */
void league_open(struct league *league, uint64_t seed, int games);
void league_close(struct league *league);
void league_free(struct league *league);

struct side_book *league_book(struct league *league, int game, enum party party);

/* An occasion of the party, in a frame of its own. */
struct play league_play(
	struct league *league, int game, enum party party, struct occasion occasion);

/*
 * Give some of a party's players that value in every game, with a third of its least size as noise.
 */
void league_measure(struct league *league, enum party party, enum measure_id measure,
	uint32_t players, double value);
/* Give them the places of a 4-3-3. */
void league_line_up(struct league *league, enum party party);

static inline bool league_chance(struct league *league, double probability)
{
	return random_between(&league->random, 0, 1) < probability;
}

void assert_mentions(const char *text, const char *words);

#endif
