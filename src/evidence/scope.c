#include "evidence/scope.h"

#include <string.h>

#include "math/random.h"

static void add_opponent(struct scope *scope, int team)
{
	ARRAY_EACH (known, &scope->opponents)
		if (*known == team)
			return;
	ARRAY_PUSH(&scope->opponents, team);
	for (int *at = ARRAY_LAST(&scope->opponents); at > scope->opponents.items &&
		strcmp(scope_team_name(scope, at[-1]), scope_team_name(scope, team)) > 0;
		at--) {
		at[0] = at[-1];
		at[-1] = team;
	}
}

static void leave_out(struct scope *scope, const char *reason)
{
	scope->left_out++;
	ARRAY_EACH (absence, &scope->absences)
		if (strcmp(absence->reason, reason) == 0) {
			absence->games++;
			return;
		}
	ARRAY_PUSH(&scope->absences, (struct scope_absence){ reason, 1 });
}

static void add_to_record(struct scope *scope, const struct ledger_game *game, enum side side)
{
	scope->whole++;
	scope->cycles += game->cycles;
	scope->wins += game->winner == side;
	scope->draws += game->winner == SIDE_NONE;
	scope->losses += game->winner == side_other(side);
	scope->score[US] += game->sides[side].goals;
	scope->score[THEM] += game->sides[side_other(side)].goals;
}

static void add_game(struct scope *scope, int row)
{
	const struct ledger_game *game = &scope->ledger->games.items[row];
	enum side side = ledger_side(game, scope->team);
	struct scope_game own = { row, side, game->admission.use == USE_WHOLE,
		{ [US] = &game->sides[side], [THEM] = &game->sides[side_other(side)] } };

	ARRAY_PUSH(&scope->games, own);
	scope->older += !own.books[US]->readings;
	if (own.is_whole)
		add_to_record(scope, game, side);
	add_opponent(scope, own.books[THEM]->team);
	for (int party = 0; party < PARTIES; party++)
		for (int topic = 0; topic < TOPICS; topic++)
			ARRAY_EACH (tally, &own.books[party]->tallies.topics[topic])
				tallies_add(&scope->tallies[party], tally->occasion, tally->count);
}

static void read_positions(struct scope *scope)
{
	struct readings *readings[SCOPE_MOST_GAMES];
	int short_handed = 0;

	for (int i = 0; i < scope->games.count; i++)
		readings[i] = scope->games.items[i].books[US]->readings;
	scope->positions = readings_positions(readings, scope->games.count);
	ARRAY_EACH (game, &scope->games) {
		const bool *is_short =
			scope->ledger->games.items[game->row].admission.has_broken_down;

		short_handed += is_short[SIDE_LEFT] || is_short[SIDE_RIGHT];
	}
	scope->is_short_handed = 2 * short_handed > scope->games.count;
}

static void add_rows(struct scope *scope, const int *rows, int count)
{
	struct random random = { 1 };
	int drawn[SCOPE_MOST_GAMES] = { 0 }, drawn_count = 0;

	for (int i = 0; i < count; i++)
		if (random_below(&random, count - i) < SCOPE_MOST_GAMES - drawn_count)
			drawn[drawn_count++] = rows[i];
		else
			leave_out(scope, "enough others were read");
	ledger_hold(scope->ledger, drawn, drawn_count);
	for (int i = 0; i < drawn_count; i++)
		add_game(scope, drawn[i]);
	read_positions(scope);
}

void scope_open_rows(
	struct ledger *ledger, int team, const int *rows, int count, struct scope *scope)
{
	*scope = (struct scope){ .ledger = ledger, .team = team, .opponent = NO_TEAM };
	add_rows(scope, rows, count);
}

void scope_open(struct ledger *ledger, int team, int opponent, struct scope *scope)
{
	bool has_chains = !ledger->import || import_has(ledger->import, "chains", NULL);
	ARRAY(int) rows = { 0 };

	*scope = (struct scope){ .ledger = ledger, .team = team, .opponent = opponent };
	for (int row = 0; row < ledger->games.count; row++) {
		const struct ledger_game *game = &ledger->games.items[row];
		enum side side = ledger_side(game, team);

		if (side == SIDE_NONE ||
			(opponent != NO_TEAM && game->sides[side_other(side)].team != opponent))
			continue;
		if (game->admission.use > USE_PLAY)
			leave_out(scope, game->admission.reason);
		else if (!has_chains)
			leave_out(scope,
				"an earlier release wrote no chains.csv, so analyse it again");
		else
			ARRAY_PUSH(&rows, row);
	}
	add_rows(scope, rows.items, rows.count);
	free(rows.items);
}

void scope_free(struct scope *scope)
{
	ARRAY_EACH (game, &scope->games)
		ledger_release(scope->ledger, game->row);
	free(scope->games.items);
	free(scope->opponents.items);
	free(scope->absences.items);
	for (int party = 0; party < PARTIES; party++)
		tallies_free(&scope->tallies[party]);
}

struct observation scope_observe(
	const struct scope *scope, enum party party, enum measure_id measure, uint32_t players)
{
	struct observation all = { 0 };

	ARRAY_EACH (game, &scope->games)
		observation_add(
			&all, readings_observe(game->books[party]->readings, measure, players));
	return all;
}
