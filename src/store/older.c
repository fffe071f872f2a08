#include "store/older.h"

#include "base/memory.h"
#include "store/csv/row.h"

/* No table has the length of a half: only a game that ends on time shows it. */
static struct fixture fixture_in(const struct rows *matches, int match)
{
	struct fixture fixture = {
		.halves = 2, .half_cycles = 3000, .extra_halves = 2, .extra_cycles = 1000
	};
	int full = fixture.halves * fixture.half_cycles;
	int last = rows_int(matches, match, "last_cycle");

	if (!rows_int(matches, match, "finished") ||
		(last != full && last != full + fixture.extra_halves * fixture.extra_cycles))
		fixture.half_cycles = 0;
	fixture.teams[SIDE_LEFT] = rows_text(matches, match, "left_team");
	fixture.teams[SIDE_RIGHT] = rows_text(matches, match, "right_team");
	return fixture;
}

static void derive_column(
	const struct fixture *fixture, const struct column *column, struct rows *rows)
{

	struct buffer cell = { 0 };

	for (int row = 0; row < rows->count; row++) {
		struct rows view = *rows; /* not every table has each of the sources */

		view.failure = NULL;
		struct derived_row derived = derive_row(fixture, rows_text(&view, row, "side"),
			*rows_text(&view, row, "cycle") ? rows_int(&view, row, "cycle")
							: CELL_EMPTY,
			rows_number(&view, row, "x"), rows_number(&view, row, "y"));
		const char *text = derived.team;

		if (column->type != COLUMN_TEXT) {
			cell.size = 0;
			row_write_cell(column, &derived, &cell);
			text = cell.size ? cell.text : NULL;
		}
		if (text)
			rows_set(rows, row, rows_column(rows, column->name), text);
	}
	free(cell.text);
}

void older_complete(const struct rows *matches, int match, const struct schema_table *table,
	const struct source *source, struct rows *rows)
{
	if (!table->table || !rows->count)
		return;
	struct derivation derivation = derivation_of(table->table);
	struct fixture fixture = fixture_in(matches, match);

	for (int i = 0; i < derivation.count; i++)
		if (source->places[schema_find_field(table, derivation.columns[i]->name)] ==
			SHEET_ABSENT)
			derive_column(&fixture, derivation.columns[i], rows);
}

/* From words such as "Blue lost 1 player; Red had 2 frozen players". */
static int frozen_in_words(const char *irregular, const char *team)
{
	char *reasons = memory_format("; %s", irregular),
	     *opening = memory_format("; %s had ", *team ? team : "a team");
	long frozen = 0;

	for (char *at = reasons; (at = strstr(at, opening));) {
		long count = strtol(at + strlen(opening), &at, 10);

		if (span_starts(span_of(at), " frozen") && count > 0 && count <= TEAM_PLAYERS)
			frozen = count;
	}
	free(reasons);
	free(opening);
	return (int)frozen;
}

void older_count_frozen(const struct rows *behaviour, int match, struct rows *matches)
{
	static const struct {
		const char *team, *disconnected, *frozen;
	} COLUMNS[SIDES] = { { "left_team", "left_disconnected", "left_frozen" },
		{ "right_team", "right_disconnected", "right_frozen" } };
	int missing[SIDES] = { 0 }, measure = rows_column(behaviour, "measure");

	for (int row = 0; row < behaviour->count; row++)
		if (strcmp(rows_cell(behaviour, row, measure), "missing") == 0 &&
			rows_number(behaviour, row, "value") > 0)
			missing[rows_side(behaviour, row)]++;
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
		int named = frozen_in_words(rows_text(matches, match, "irregular"),
			rows_text(matches, match, COLUMNS[side].team));
		/* That measure also counts the players who vanished. */
		int measured = missing[side] - rows_int(matches, match, COLUMNS[side].disconnected);
		char cell[sizeof "-2147483648"];

		snprintf(cell, sizeof cell, "%d", named > measured ? named : measured);
		rows_set(matches, match, rows_column(matches, COLUMNS[side].frozen), cell);
	}
}

bool older_may_be_tie_break(const struct rows *matches, int match)
{
	return !*rows_text(matches, match, "settings") &&
		!*rows_text(matches, match, "irregular") &&
		*rows_text(matches, match, "left_penalties");
}

bool older_is_tie_break(const struct rows *players)
{
	for (int row = 0; row < players->count; row++)
		if (!(rows_number(players, row, "frames_played") <= TIE_BREAK_CYCLES))
			return false;
	return players->count > 0;
}

const char *older_irregularity(const struct rows *matches, int match)
{
	if (rows_number(matches, match, "left_players") < TEAM_PLAYERS ||
		rows_number(matches, match, "right_players") < TEAM_PLAYERS)
		return "a team had fewer than 11 players";
	if (rows_number(matches, match, "left_disconnected") > 0 ||
		rows_number(matches, match, "right_disconnected") > 0)
		return "a team lost players";
	if (rows_number(matches, match, "left_frozen") > 0 ||
		rows_number(matches, match, "right_frozen") > 0)
		return "a team had frozen players";
	return NULL;
}

bool older_is_built_in(const char *model)
{
	static const char *const MODELS[] = { "6e60710b", "75432f6c", "5fa73a29" }; /* 1.0 to 1.2 */

	for (int i = 0; i < COUNT_OF(MODELS); i++)
		if (strcmp(model, MODELS[i]) == 0)
			return true;
	return false;
}
