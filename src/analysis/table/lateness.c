#include "analysis/table/lateness.h"

#include "game/players.h"

static const struct column COLUMNS[] = {
	{ COLUMN(lateness, holes), .type = COLUMN_INT, .better = BETTER_LOWER,
		.doc = "Cycles of play_on in which the player was on the pitch and no command of "
		       "his arrived. It is empty without an .rcl." },
	{ COLUMN(lateness, clashes), .type = COLUMN_INT, .better = BETTER_LOWER,
		.doc = "Cycles of play_on in which two body commands of the player arrived, so "
		       "that the server ignored one. A late command usually makes a hole and then "
		       "a clash. It is empty without an .rcl." },
};

const struct column_group lateness_columns = COLUMN_GROUP(COLUMNS);

struct lateness lateness_of(const struct match *match, uint32_t players)
{
	struct lateness sum = { 0 };

	if (!match->has_commands)
		return (struct lateness){ CELL_EMPTY, CELL_EMPTY };
	EACH_PLAYER (player, players) {
		sum.holes += match->lateness[player].holes;
		sum.clashes += match->lateness[player].clashes;
	}
	return sum;
}
