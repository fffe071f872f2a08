#include "support/league.h"

#include <string.h>

#include "base/memory.h"
#include "game/players.h"
#include "support/squad.h"
#include "support/test.h"

/* Every game is called "", and yet has a name of its own. */
static const char NAMES[256] = "";

void league_open(struct league *league, uint64_t seed, int games)
{
	*league = (struct league){ .random = { seed } };
	ledger_add_team(&league->ledger, "Home");
	ledger_add_team(&league->ledger, "North");
	ledger_add_team(&league->ledger, "South");
	for (int i = 0; i < games; i++) {
		int home = random_below(&league->random, SIDES);
		struct ledger_game game = { &NAMES[i % COUNT_OF(NAMES)], .winner = SIDE_NONE };

		game.sides[home] = (struct side_book){ HOME, .goals = 2 };
		game.sides[!home] = (struct side_book){ NORTH + i % 2, .goals = 2 };
		ARRAY_PUSH(&league->ledger.games, game);
	}
}

void league_close(struct league *league)
{
	scope_open(&league->ledger, HOME, NO_TEAM, &league->scope);
}

void league_free(struct league *league)
{
	scope_free(&league->scope);
	ledger_free(&league->ledger);
}

static enum side side_of(const struct league *league, int game, enum party party)
{
	bool is_left = league->ledger.games.items[game].sides[SIDE_LEFT].team == HOME;

	return is_left == (party == US) ? SIDE_LEFT : SIDE_RIGHT;
}

struct side_book *league_book(struct league *league, int game, enum party party)
{
	return &league->ledger.games.items[game].sides[side_of(league, game, party)];
}

struct play league_play(struct league *league, int game, enum party party, struct occasion occasion)
{
	int frame = ++league->frame;

	return (struct play){ occasion, occasion.unum, .side = side_of(league, game, party),
		.frame = frame, .incident = frame, .kind = "frame" };
}

void league_measure(struct league *league, enum party party, enum measure_id measure,
	uint32_t players, double value)
{
	struct random *random = &league->random;

	for (int game = 0; game < league->ledger.games.count; game++) {
		struct side_book *book = league_book(league, game, party);

		if (!book->readings)
			book->readings = MEMORY_NEW(struct readings, 1);
		EACH_PLAYER (slot, players) {
			float own = (float)(value +
				measures[measure].least * random_between(random, -0.6, 0.6));
			struct shown_case shown = { (uint16_t)++league->frame, 1,
				(int8_t)(random_below(random, 100) - 50),
				(int8_t)(random_below(random, 60) - 30) };

			book->readings->of[slot][measure] = (struct reading){ 100,
				measures[measure].form == FORM_SHARE ? fmaxf(0, own) : own,
				.typical = own, .shown = { shown, shown } };
		}
	}
}

void league_line_up(struct league *league, enum party party)
{
	league_measure(league, party, POSITION_KEEPS, 1, 5);
	for (int slot = 0; slot < TEAM_PLAYERS; slot++) {
		league_measure(league, party, POSITION_X, 1U << slot, SQUAD_433[slot].x);
		league_measure(league, party, POSITION_Y, 1U << slot, SQUAD_433[slot].y);
	}
}

void assert_mentions(const char *text, const char *words)
{
	if (!strstr(text, words))
		fail_msg("'%s' lacks '%s'", text, words);
}
