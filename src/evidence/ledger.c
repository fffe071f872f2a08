#include "evidence/ledger.h"

#include <string.h>

#include "base/memory.h"
#include "base/parallel.h"
#include "evidence/entries.h"

enum { MOST_TEAMS_NAMED = 12 };

int ledger_find_team(const struct ledger *ledger, const char *name)
{
	for (int team = 0; team < ledger->teams.count; team++)
		if (strcmp(ledger->teams.items[team], name) == 0)
			return team;
	return NO_TEAM;
}

int ledger_add_team(struct ledger *ledger, const char *name)
{
	int team = ledger_find_team(ledger, name);

	if (team != NO_TEAM || !*name)
		return team;
	ARRAY_PUSH(&ledger->teams, memory_format("%s", name));
	return ledger->teams.count - 1;
}

/* With a `team`, its opponents; else everyone. */
static bool is_candidate(const struct ledger *ledger, int team, int candidate)
{
	ARRAY_EACH (game, &ledger->games)
		for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
			if (game->sides[side].team == candidate &&
				(team == NO_TEAM || game->sides[side_other(side)].team == team))
				return true;
	return false;
}

/* Names that contain the one asked for, in any case, are likelier than the rest. */
static void suggest(const struct ledger *ledger, int team, const char *name, struct buffer *out)
{
	int named = 0;

	for (int pass = 0; pass < 2 && !named; pass++)
		for (int i = 0; i < ledger->teams.count; i++) {
			const char *other = ledger->teams.items[i];

			if ((pass == 0 && !strcasestr(other, name)) ||
				!is_candidate(ledger, team, i))
				continue;
			if (++named <= MOST_TEAMS_NAMED)
				buffer_printf(out, "%s %s",
					named > 1           ? ","
						: pass == 0 ? "; did you mean"
							    : "; there are games of",
					other);
		}
	if (named > MOST_TEAMS_NAMED)
		buffer_printf(out, " and %d more", named - MOST_TEAMS_NAMED);
}

bool ledger_ask_team(
	const struct ledger *ledger, int team, const char *name, int *found, struct error *err)
{
	struct buffer text = { 0 };

	*found = ledger_find_team(ledger, name);
	if (*found != NO_TEAM && is_candidate(ledger, team, *found))
		return true;
	if (team == NO_TEAM)
		buffer_printf(&text, "no game of '%s'", name);
	else
		buffer_printf(&text, "no game of %s against '%s'", ledger->teams.items[team], name);
	suggest(ledger, team, name, &text);
	error_set(err, "%s: %s", ledger->import->folder, text.text);
	free(text.text);
	return false;
}

static void add_game(struct ledger *ledger, int match, const struct rows *episodes)
{
	const struct import *import = ledger->import;
	struct ledger_game game = { import_name(import, match),
		admission_of(import, match, episodes), .winner = SIDE_NONE,
		.cycles = rows_int(&import->matches, match, "last_cycle") };

	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
		double goals = admission_number(import, match, side, "goals");

		game.sides[side].team =
			ledger_add_team(ledger, admission_text(import, match, side, "team"));
		game.sides[side].goals = fabs(goals) < INT_MAX / 2 ? (int)goals : 0;
		if (rows_is(&import->matches, match, "winner", side_name(side)))
			game.winner = side;
	}
	ARRAY_PUSH(&ledger->games, game);
}

bool ledger_open(struct import *import, struct ledger *ledger, struct error *err)
{
	struct rows episodes = { 0 };
	bool fine = true;

	*ledger = (struct ledger){ .import = import, .threads = 1 };
	for (int match = 0; fine && match < import->matches.count; match++)
		if ((fine = import_rows(import, "episodes", match, &episodes, err)))
			add_game(ledger, match, &episodes);
	rows_free(&episodes);
	return fine;
}

struct holding {
	struct ledger *ledger;
	const int *games;
};

/* Returns why the books could not be read, or NULL. */
static void *hold_game(void *context, int index)
{
	const struct holding *holding = context;
	struct import *import = holding->ledger->import;
	struct ledger_game *game = &holding->ledger->games.items[holding->games[index]];
	struct rows rows[ENTRY_TABLES] = { 0 };
	struct error failure;
	bool fine = true;

	if (game->holders++ || !import)
		return NULL;
	for (int i = 0; fine && i < ENTRY_TABLES; i++)
		fine = import_rows(
			import, entry_tables[i], holding->games[index], &rows[i], &failure);
	if (fine)
		entries_fill_books(rows, game->cycles, game->sides);
	for (int i = 0; i < ENTRY_TABLES; i++)
		rows_free(&rows[i]);
	return fine ? NULL : memory_format("%s", failure.text);
}

static bool keep_first_failure(void *context, int index, void *failure)
{
	struct ledger *ledger = ((struct holding *)context)->ledger;

	(void)index;
	if (failure && !*ledger->failure.text)
		error_set(&ledger->failure, "%s", (const char *)failure);
	free(failure);
	return true;
}

void ledger_hold(struct ledger *ledger, const int *games, int count)
{
	parallel_run(&(struct parallel_job){ count, ledger->import ? ledger->threads : 1,
		&(struct holding){ ledger, games }, hold_game, keep_first_failure });
}

static void empty_books(struct ledger_game *game)
{
	for (struct side_book *book = game->sides; book < game->sides + SIDES; book++) {
		tallies_free(&book->tallies);
		free(book->slips.items);
		free(book->restarts.items);
		free(book->readings);
		*book = (struct side_book){ book->team, .goals = book->goals };
	}
}

void ledger_release(struct ledger *ledger, int game)
{
	if (--ledger->games.items[game].holders == 0 && ledger->import)
		empty_books(&ledger->games.items[game]);
}

bool ledger_check(const struct ledger *ledger, struct error *err)
{
	return !*ledger->failure.text || error_set(err, "%s", ledger->failure.text);
}

void ledger_free(struct ledger *ledger)
{
	ARRAY_EACH (name, &ledger->teams)
		free(*name);
	ARRAY_EACH (game, &ledger->games)
		empty_books(game);
	free(ledger->teams.items);
	free(ledger->games.items);
}
