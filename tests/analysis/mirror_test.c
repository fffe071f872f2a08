/*
 * A game gives the same tables from either end, and under any shirt numbers. Each table is checked
 * through its own column descriptions, so new ones are covered. Logs given as arguments are checked
 * instead of the samples.
 */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "analysis/tables.h"
#include "base/memory.h"
#include "log/log.h"
#include "store/csv/row.h"
#include "store/csv/sheet.h"
#include "support/stage.h"
#include "support/study.h"
#include "support/test.h"

struct row {
	char *key, **cells;
};

struct grid {
	ARRAY(struct row) rows; /* in order of key */
};

enum change { UNCHANGED, TURNED, RENUMBERED };

static const char *const CHANGE_WORDS[] = { "as played", "from the other end", "renumbered" };

/* The change that is being tested. */
static enum change change;

/* It reverses some pairs, keeps others in order, and is its own inverse. */
static const int OTHER_NUMBER[TEAM_PLAYERS + 1] = { 0, 7, 11, 5, 9, 3, 10, 1, 8, 4, 6, 2 };

static bool is_named(const char *name, const char *word)
{
	const char *last = strrchr(name, '_');

	return strcmp(last ? last + 1 : name, word) == 0;
}

static bool is_side(const struct column *column)
{
	return column->type == COLUMN_SIDE || is_named(column->name, "side") ||
		is_named(column->name, "winner");
}

/* Such a column is in the log's coordinates or in a team's: all of it turns, or none. */
static bool may_turn(const char *name)
{
	return (is_named(name, "x") || is_named(name, "y")) && !strstr(name, "attack_");
}

/* right_goals for left_goals, if the table has both. */
static int counterpart(const struct sheet *sheet, const char *name)
{
	char other[80] = "";

	if (strncmp(name, "left_", 5) == 0)
		snprintf(other, sizeof other, "right_%s", name + 5);
	if (strncmp(name, "right_", 6) == 0)
		snprintf(other, sizeof other, "left_%s", name + 6);
	return sheet_column(sheet, sheet_column(sheet, other) == SHEET_ABSENT ? name : other);
}

static bool holds_numbers(const struct table *table, const struct column *column)
{
	return column->type == COLUMN_UNUM || is_named(column->name, "unum") ||
		is_named(column->name, "unums") ||
		(strcmp(table->name, "chains") == 0 && strcmp(column->name, "players") == 0);
}

/* A list keeps its order, unless it is a set, which is written in rising order. */
static char *with_old_numbers(const char *text, bool is_set)
{
	struct buffer out = { 0 };
	uint32_t set = 0;
	char *end;

	buffer_puts(&out, "");
	for (; *text; text = *end ? end + 1 : end) {
		int number = OTHER_NUMBER[strtol(text, &end, 10)];

		set |= 1U << number;
		if (!is_set)
			buffer_printf(&out, "%d%.1s", number, end);
	}
	EACH_PLAYER (number, is_set ? set : 0)
		buffer_printf(&out, out.size ? " %d" : "%d", number);
	return out.text;
}

/* Two players who swapped roles are a set too. */
static void order_pair(char **lower, char **higher)
{
	char *first = *lower;

	if (strtol(first, NULL, 10) > strtol(*higher, NULL, 10)) {
		*lower = *higher;
		*higher = first;
	}
}

static struct row read_row(const struct table *table, const struct sheet *sheet, enum change undo)
{
	bool turned = undo == TURNED;
	struct row row = { .cells = MEMORY_NEW(char *, table_column_count(table)) };
	struct buffer key = { 0 };

	buffer_puts(&key, table->name);
	for (int i = 0; i < table_column_count(table); i++) {
		const struct column *column = table_column(table, i);
		const char *text = sheet_text(sheet, turned ? counterpart(sheet, column->name) : i);

		if (turned && is_side(column) && strlen(text) == 1)
			text = *text == 'l' ? "r" : "l";
		row.cells[i] = undo == RENUMBERED && holds_numbers(table, column)
			? with_old_numbers(text, is_named(column->name, "unums"))
			: memory_format("%s", text);
	}
	if (strcmp(table->name, "role_swaps") == 0)
		order_pair(&row.cells[sheet_column(sheet, "unum")],
			&row.cells[sheet_column(sheet, "partner")]);
	for (int i = 0; i < table_column_count(table); i++)
		if (table_column(table, i)->key)
			buffer_printf(&key, " %s=%s", table_column(table, i)->name, row.cells[i]);
	row.key = key.text;
	return row;
}

static int compare_keys(const void *a, const void *b)
{
	return strcmp(((const struct row *)a)->key, ((const struct row *)b)->key);
}

static struct grid grid_of(
	const struct table *table, const struct analysis *analysis, enum change undo)
{
	char path[] = "/tmp/onetwo-mirror-XXXXXX";
	FILE *file = fdopen(mkstemp(path), "w");
	struct buffer text = { 0 };
	struct grid grid = { 0 };
	struct error err;

	row_write_header(table, &text);
	tables_write(table, analysis, "m", &text);
	fputs(text.text, file);
	fclose(file);
	free(text.text);
	struct sheet *sheet = sheet_open(path, "match", &err);
	unlink(path);
	assert_non_null(sheet);
	while (sheet_next(sheet))
		ARRAY_PUSH(&grid.rows, read_row(table, sheet, undo));
	assert_true(sheet_close(sheet, &err));
	if (grid.rows.count > 0)
		qsort(grid.rows.items, (size_t)grid.rows.count, sizeof(struct row), compare_keys);
	return grid;
}

static void grid_free(const struct table *table, struct grid *grid)
{
	ARRAY_EACH (row, &grid->rows) {
		for (int i = 0; i < table_column_count(table); i++)
			free(row->cells[i]);
		free(row->cells);
		free(row->key);
	}
	free(grid->rows.items);
}

static bool agree(const struct column *column, const char *a, const char *b, double sign)
{
	if (column->is_digest)
		return strcmp(a, b) != 0;
	if (!table_is_numeric(column) || !*a || !*b)
		return strcmp(a, b) == 0;
	return fabs(strtod(a, NULL) - sign * strtod(b, NULL)) <=
		(change == TURNED ? 1.001 * table_tolerance(column) : 0);
}

static const struct row *partner(const struct row *row, const struct grid *other)
{
	return other->rows.count == 0 ? NULL
				      : bsearch(row, other->rows.items, (size_t)other->rows.count,
						sizeof *row, compare_keys);
}

/* How many cells of a column differ; `first` gets the first such row. */
static int count_differences(const struct table *table, int column, const struct grid grids[2],
	double sign, const struct row **first)
{
	int count = 0;

	ARRAY_EACH (row, &grids[0].rows) {
		const struct row *other = partner(row, &grids[1]);

		if (other &&
			!agree(table_column(table, column), row->cells[column],
				other->cells[column], sign) &&
			count++ == 0)
			*first = row;
	}
	return count;
}

static int report_column(const struct table *table, int column, const struct grid grids[2])
{
	const char *name = table_column(table, column)->name;
	const struct row *first = NULL, *first_turned = NULL;
	int count = count_differences(table, column, grids, 1, &first);
	int turned = change == TURNED && may_turn(name)
		? count_differences(table, column, grids, -1, &first_turned)
		: count;

	if (turned < count) {
		count = turned;
		first = first_turned;
	}
	if (first)
		print_message("# %s: %s is %.60s, but %.60s %s (%d such rows)\n", first->key, name,
			first->cells[column], partner(first, &grids[1])->cells[column],
			CHANGE_WORDS[change], count);
	return count;
}

static int report_table(const struct table *table, const struct grid grids[2])
{
	int differences = 0;

	for (int end = 0; end < 2; end++)
		ARRAY_EACH (row, &grids[end].rows)
			if (!partner(row, &grids[1 - end]) && differences++ < 3)
				print_message("# %s: only %s\n", row->key,
					CHANGE_WORDS[end ? change : UNCHANGED]);
	for (int i = 0; i < table_column_count(table); i++) {
		const struct column *column = table_column(table, i);

		/* A packed picture is not for comparing cell by cell. */
		if (!(table->for_display && column->type == COLUMN_TEXT))
			differences += report_column(table, i, grids);
	}
	return differences;
}

/* Angles that take a half turn without rounding. */
static void round_bodies(struct match *match)
{
	ARRAY_EACH (frame, &match->frames)
		for (int i = 0; i < MATCH_PLAYERS; i++)
			frame->players[i].body = roundf(frame->players[i].body * 1024) / 1024;
}

static int renumbered(int player)
{
	return player_index(player_side(player), OTHER_NUMBER[player_unum(player)]);
}

static void renumber(struct match *match)
{
	ARRAY_EACH (frame, &match->frames) {
		struct frame old = *frame;

		for (int i = 0; i < MATCH_PLAYERS; i++)
			frame->players[renumbered(i)] = old.players[i];
	}
	ARRAY_EACH (command, &match->commands)
		command->player = renumbered(command->player);
}

static void open_changed(const char *log, enum change how, struct study *study)
{
	study_init(study);
	assert_true(log_read(log,
		strcmp(log, SAMPLE_GAME ".rcg.gz") == 0 ? SAMPLE_GAME ".rcl.gz" : NULL,
		&study->match));
	round_bodies(&study->match);
	if (how == TURNED)
		stage_turn_around(&study->match);
	if (how == RENUMBERED)
		renumber(&study->match);
	analysis_run(&study->match, &study->options, &study->analysis);
}

static void tables_are_the_same_from_either_end_and_under_other_numbers(void **state)
{
	struct study *studies = MEMORY_NEW(struct study, 2);
	int differences = 0;

	open_changed(*state, UNCHANGED, &studies[0]);
	for (change = TURNED; change <= RENUMBERED; change++) {
		open_changed(*state, change, &studies[1]);
		for (int i = 0; i < tables_count(); i++) {
			const struct table *table = tables_at(i);
			struct grid grids[2] = { grid_of(table, &studies[0].analysis, UNCHANGED),
				grid_of(table, &studies[1].analysis, change) };

			differences += report_table(table, grids);
			grid_free(table, &grids[0]);
			grid_free(table, &grids[1]);
		}
		study_free(&studies[1]);
	}
	study_free(&studies[0]);
	free(studies);
	assert_int_equal(differences, 0);
}

int main(int argc, char **argv)
{
	static char *samples[] = { SAMPLE_GAME ".rcg.gz", SAMPLE_LOGS "/odd/shoot-out.rcg.gz",
		SAMPLE_LOGS "/odd/three-against-two.rcg.gz",
		SAMPLE_LOGS "/formats/server19-v2.rcg.gz" };
	char **logs = argc > 1 ? argv + 1 : samples;
	int count = argc > 1 ? argc - 1 : COUNT_OF(samples);
	struct CMUnitTest *tests = MEMORY_NEW(struct CMUnitTest, count);

	for (int i = 0; i < count; i++)
		tests[i] = (struct CMUnitTest){ .name = basename(logs[i]),
			.test_func = tables_are_the_same_from_either_end_and_under_other_numbers,
			.initial_state = logs[i] };
	int failed = _cmocka_run_group_tests("mirror", tests, (size_t)count, NULL, NULL);

	free(tests);
	return failed;
}
