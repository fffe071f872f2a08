#include "store/import.h"

#include <string.h>

#include "base/digest.h"
#include "base/file.h"
#include "base/memory.h"
#include "game/match.h"
#include "store/identity.h"
#include "store/older.h"
#include "store/source.h"

static const char COPY_WORDS[] = "a copy of another game";

const char *import_name(const struct import *import, int match)
{
	return rows_cell(&import->matches, match, 0);
}

/* A spreadsheet saves the match 007 as 7. */
static int compare_without_zeros(const char *a, const char *b)
{
	static const char DIGITS[] = "0123456789";

	return strcmp(a + (a[strspn(a, DIGITS)] ? 0 : strspn(a, "0")),
		b + (b[strspn(b, DIGITS)] ? 0 : strspn(b, "0")));
}

static int compare_matches(const void *a, const void *b, void *import)
{
	const char *left = import_name(import, *(const int *)a);
	const char *right = import_name(import, *(const int *)b);
	int order = compare_without_zeros(left, right);

	return order ? order : strcmp(left, right);
}

int import_find(const struct import *import, const char *name)
{
	int low = 0, high = import->matches.count, found = -1;

	while (low < high) {
		int middle = low + (high - low) / 2, match = import->by_name[middle];
		int order = compare_without_zeros(import_name(import, match), name);

		if (order == 0) {
			found = match;
			order = strcmp(import_name(import, match), name);
		}
		if (order == 0)
			break;
		if (order < 0)
			low = middle + 1;
		else
			high = middle;
	}
	return found;
}

static int find(const void *import, const char *name)
{
	return import_find(import, name);
}

static bool has_status(const struct import *import, int match, const char *status)
{
	return rows_is(&import->matches, match, "status", status);
}

static bool read_matches(struct import *import, struct error *err)
{
	const char *path = import->sources->path;

	if (!path && !file_exists(import->folder))
		return error_set(err, "%s: no such folder", import->folder);
	if (!path)
		return error_set(err,
			"%s: not a finished result folder: it has no matches.csv. If a run was "
			"killed, 'onetwo merge -o RUN RUN' finishes it",
			import->folder);
	if (!source_read(import->sources, import->schema.tables.items, EVERY_MATCH,
		    &import->matches, err))
		return false;
	import->by_name = MEMORY_NEW(int, import->matches.count);
	import->objections = MEMORY_NEW(const char *, import->matches.count);
	for (int i = 0; i < import->matches.count; i++)
		import->by_name[i] = i;
	qsort_r(import->by_name, (size_t)import->matches.count, sizeof(int), compare_matches,
		import);
	for (int i = 0; i < import->matches.count; i++) {
		if (i && !compare_matches(&import->by_name[i - 1], &import->by_name[i], import))
			return error_set(err, "%s: has two rows of '%s'", path,
				import_name(import, import->by_name[i]));
		if (!has_status(import, i, "ok") && !has_status(import, i, "partial") &&
			!has_status(import, i, "failed") && !has_status(import, i, ""))
			return error_set(err,
				"%s: the status '%s' of '%s' is not ok, partial or failed", path,
				rows_text(&import->matches, i, "status"), import_name(import, i));
	}
	return true;
}

static bool open_source(struct import *import, int place, struct error *err)
{
	struct schema_table *table = &import->schema.tables.items[place];
	int named = schema_find(&import->written, table->name);

	struct source *source = &import->sources[place];
	bool fine = source_open(import->folder, table,
		named < 0 ? NULL : &import->written.tables.items[named], source, err);

	source->is_as_indexed = source->is_in_order && ARRAY_LAST(&table->fields)->column &&
		import->index.count &&
		file_size(source->path) == index_offset(&import->index, import->index.count, place);
	return fine;
}

bool import_open_as_is(
	const char *folder, table_list *tables, struct import *import, struct error *err)
{
	*import = (struct import){
		.folder = folder, .schema = schema_of(tables), .lock = PTHREAD_MUTEX_INITIALIZER
	};
	index_open(folder, tables, &import->index);
	if (!package_read(folder, &import->package, &import->written, err))
		return false;
	ARRAY_EACH (table, &import->written.tables)
		schema_add_field(schema_add(&import->schema, table->name), "match", FIELD_STRING);
	import->sources = MEMORY_NEW(struct source, import->schema.tables.count);
	if (!open_source(import, 0, err) || !read_matches(import, err))
		return false;
	bool fine = true;

	/*
	 * All of them: a run that mends one table must still find the user's columns in the rest.
	 */
	for (int i = import->schema.tables.count - 1; i > 0; i--)
		fine = open_source(import, i, err) && fine;
	return fine;
}

/* Both list every match that did not fail, so a cut shows where the sizes say nothing. */
static bool check_teams(struct import *import, struct error *err)
{
	struct source *teams = &import->sources[schema_find(&import->schema, "teams")];
	struct rows rows = { 0 };
	bool fine = source_scan(teams, find, import, err),
	     is_cut = teams->stranger && !import->matches.count;

	for (int i = 0, at = 0; fine && i < import->matches.count; i++) {
		int count = 0;

		for (; at < teams->stretches.count && teams->stretches.items[at].match == i; at++)
			count += teams->stretches.items[at].rows;
		if (count < SIDES && !has_status(import, i, "failed"))
			fine = error_set(err,
				"%s: is cut short, or a match was renamed: it lacks a row of "
				"'%s'; " SOURCE_REMEDY,
				teams->path, import_name(import, i));
		if (fine && count && strspn(import_name(import, i), "123456789") &&
			!import_name(import, i)[strspn(import_name(import, i), "0123456789")] &&
			(fine = source_read(teams,
				 &import->schema.tables.items[teams - import->sources], i, &rows,
				 err)))
			rows_set(&import->matches, i, 0,
				rows_cell(&rows, 0, 0)); /* with its zeros */
	}
	rows_free(&rows);
	if (fine && is_cut)
		return error_set(err,
			"%s: is cut short: it lacks '%s', which teams.csv has; " SOURCE_REMEDY,
			import->sources->path, teams->stranger);
	return fine;
}

static bool has_every_match(const struct import *import)
{
	uint64_t sum = 0;

	for (int i = 0; i < import->matches.count; i++)
		sum += package_match_word(import_name(import, i));
	return sum == import->package.matches;
}

/* A baseline is kept without any of the tables that only feed the report. */
static bool check_tables(struct import *import, const struct schema *written, struct error *err)
{
	bool is_baseline = true;

	if (schema_find(written, "teams") >= 0 && import_has(import, "teams", NULL) &&
		!has_every_match(import) && !check_teams(import, err))
		return false;
	ARRAY_EACH (table, &import->schema.tables)
		if (table->table && table->table->for_display &&
			import_has(import, table->name, NULL))
			is_baseline = false;
	ARRAY_EACH (table, &written->tables) {
		const struct table *known =
			import->schema.tables.items[schema_find(&import->schema, table->name)]
				.table;

		if (!import_has(import, table->name, NULL) && known &&
			!(is_baseline && known->for_display))
			return error_set(err,
				"%s/%s.csv: is missing, though %s names it; " SOURCE_REMEDY,
				import->folder, table->name, PACKAGE_FILE);
	}
	import->has_every_match = has_every_match(import);
	ARRAY_EACH (table, &written->tables) {
		struct source *source = &import->sources[schema_find(&import->schema, table->name)];
		/* That cell is nearly always one digit, so a cut leaves it whole or empty. */
		bool has_last_cell = source == import->sources &&
			*rows_text(&import->matches, import->matches.count - 1, "right_frozen");

		if (source->path && !source_is_ended(source) &&
			!source_scan(source, find, import, err))
			return false;
		if (source->path && import->has_every_match &&
			!source_check_length(source, table, has_last_cell, err))
			return false;
	}
	return true;
}

/*
 * Before release 1.2 a match had no id. Its rows of teams.csv stand in for one, since no two whole
 * games have the same.
 */
static bool identify_older(struct import *import, int match, struct rows *teams, struct error *err)
{
	const struct schema_table *table =
		&import->schema.tables.items[schema_find(&import->schema, "teams")];

	if (!import_rows(import, "teams", match, teams, err))
		return false;
	for (int row = 0; row < teams->count; row++)
		for (int i = 1; i < table->fields.count && table->fields.items[i].column; i++)
			digest_text(rows_cell(teams, row, i), &import->stand_in_ids[match]);
	return true;
}

static struct identity identity_in(const struct import *import, int match)
{
	struct identity identity = identity_read(&import->matches, match);

	if (!identity.game && import->stand_in_ids)
		identity.exact = import->stand_in_ids[match];
	return identity;
}

static bool is_better_copy(
	const struct import *import, const struct identity *identities, int match, int other)
{
	int order = identity_compare_worth(&identities[match], &identities[other]);

	return (order ? order
		      : identity_compare_names(
				import_name(import, match), import_name(import, other))) < 0;
}

/* A folder may hold a cut copy beside the whole game, and one without ids may hold any copy. */
static bool find_copies(struct import *import, struct error *err)
{
	int count = import->matches.count;
	struct rows teams = { 0 };
	bool fine = true;

	import->stand_in_ids = MEMORY_NEW(uint64_t, count);
	for (int i = 0; fine && import->written.tables.count && i < count; i++)
		if (!*rows_text(&import->matches, i, "game_id") && !import_objection(import, i))
			fine = identify_older(import, i, &teams, err);
	rows_free(&teams);
	struct identity *identities = MEMORY_NEW(struct identity, count);

	for (int i = 0; i < count; i++)
		identities[i] = identity_in(import, i);
	int *games = identity_group(identities, count), *best = MEMORY_NEW(int, count);

	for (int i = 0; i < count; i++)
		best[i] = i;
	for (int i = 0; i < count; i++)
		if (is_better_copy(import, identities, i, best[games[i]]))
			best[games[i]] = i;
	for (int i = 0; i < count; i++)
		if (best[games[i]] != i &&
			(!identities[i].game ||
				identities[i].frames < identities[best[games[i]]].frames))
			import->objections[i] = COPY_WORDS;
	free(best);
	free(games);
	free(identities);
	return fine;
}

bool import_is_copy(const struct import *import, int match)
{
	return import->objections[match] == COPY_WORDS;
}

int *import_find_shared(const struct import *a, const struct import *b)
{
	int count = a->matches.count + b->matches.count;
	struct identity *identities = MEMORY_NEW(struct identity, count);

	for (int i = 0; i < count; i++)
		identities[i] = i < a->matches.count ? identity_in(a, i)
						     : identity_in(b, i - a->matches.count);
	int *games = identity_group(identities, count);
	int *in_a = MEMORY_NEW(int, count), *shared = MEMORY_NEW(int, b->matches.count);

	for (int i = a->matches.count - 1; i >= 0; i--)
		in_a[games[i]] = i + 1;
	for (int i = 0; i < b->matches.count; i++)
		shared[i] = in_a[games[a->matches.count + i]] - 1;
	free(in_a);
	free(games);
	free(identities);
	return shared;
}

/* Work out what an earlier release did not write in matches.csv, where its tables tell. */
static bool complete_matches(struct import *import, struct error *err)
{
	struct rows *matches = &import->matches, rows = { 0 };
	bool fine = true, knew_frozen = import_has(import, "matches", "irregular");

	for (int i = 0; fine && i < matches->count; i++) {
		if (has_status(import, i, "failed"))
			continue;
		if (knew_frozen && !*rows_text(matches, i, "left_frozen") &&
			(fine = import_rows(import, "behaviour", i, &rows, err)))
			older_count_frozen(&rows, i, matches);
		if (fine && older_may_be_tie_break(matches, i) &&
			(fine = import_rows(import, "players", i, &rows, err)) &&
			older_is_tie_break(&rows))
			import->objections[i] = TIE_BREAK_WORDS;
	}
	rows_free(&rows);
	return fine;
}

bool import_open(const char *folder, table_list *tables, struct import *import, struct error *err)
{
	return import_open_as_is(folder, tables, import, err) &&
		check_tables(import, &import->written, err) && complete_matches(import, err) &&
		find_copies(import, err);
}

void import_close(struct import *import)
{
	for (int i = 0; import->sources && i < import->schema.tables.count; i++)
		source_free(&import->sources[i]);
	free(import->sources);
	free(import->by_name);
	index_free(&import->index);
	free(import->objections);
	free(import->stand_in_ids);
	rows_free(&import->matches);
	schema_free(&import->schema);
	schema_free(&import->written);
}

bool import_has(const struct import *import, const char *table, const char *column)
{
	int place = schema_find(&import->schema, table);

	if (place < 0 || !import->sources[place].path)
		return false;
	int field = column ? schema_find_field(&import->schema.tables.items[place], column) : 0;

	return field >= 0 && import->sources[place].places[field] != SHEET_ABSENT;
}

bool import_is_as_indexed(const struct import *import)
{
	for (int i = 0; i < import->schema.tables.count; i++)
		if (!import->sources || !import->sources[i].is_as_indexed)
			return false;
	return true;
}

const char *import_objection(const struct import *import, int match)
{
	const struct rows *matches = &import->matches;

	if (has_status(import, match, "failed"))
		return "the log could not be read";
	if (has_status(import, match, "partial"))
		return "the log is damaged";
	if (import->objections[match])
		return import->objections[match];
	if (*rows_text(matches, match, "irregular"))
		return rows_text(matches, match, "irregular");
	if (older_irregularity(matches, match))
		return older_irregularity(matches, match);
	return rows_number(matches, match, "finished") == 0 ? "ended early" : NULL;
}

bool import_is_no_game(const struct import *import, int match)
{
	return import->objections[match] ||
		rows_is(&import->matches, match, "irregular", TIE_BREAK_WORDS);
}

/* Rows that still lie as they were written need neither a search nor any checks. */
static bool read_as_written(const struct import *import, int table, int match, struct rows *rows)
{
	int place = import->sources[table].is_as_indexed && match >= 0
		? index_find(&import->index, import_name(import, match))
		: -1;

	if (place < 0)
		return false;
	rows_copy_row(&import->sources[table].header, -1, rows);
	size_t start = rows->texts.size;

	return index_read_part(&import->index, place, table, &rows->texts) &&
		rows_split(rows, start, rows->column_count, NULL);
}

bool import_rows(
	struct import *import, const char *table, int match, struct rows *rows, struct error *err)
{
	int place = schema_find(&import->schema, table);

	if (place < 0)
		return error_set(err, "a fault in onetwo: there is no table %s", table);
	struct source *source = &import->sources[place];

	if (place == 0) {
		rows_copy_row(&import->matches, match, rows);
		return true;
	}
	if (read_as_written(import, place, match, rows))
		return true;
	pthread_mutex_lock(&import->lock);
	bool fine = source_scan(source, find, import, err);
	pthread_mutex_unlock(&import->lock);
	if (fine && source->stranger && import->has_every_match)
		return error_set(err,
			"%s: has rows of '%s', which matches.csv lacks; " SOURCE_REMEDY,
			source->path, source->stranger);
	if (!fine || !source_read(source, &import->schema.tables.items[place], match, rows, err))
		return false;
	for (int row = 0; row < rows->count; row++)
		if (strcmp(rows_cell(rows, row, 0), import_name(import, match)) != 0)
			rows_set(rows, row, 0, import_name(import, match));
	older_complete(&import->matches, match, &import->schema.tables.items[place], source, rows);
	return true;
}
