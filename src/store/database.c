#include "store/database.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

#include "base/draft.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/span.h"
#include "store/admission.h"
#include "store/live_table.h"
#include "store/source.h"

bool database_open(
	const char *folder, table_list *tables, struct database *database, struct error *err)
{
	*database = (struct database){ 0 };
	/* SQLite's counting of memory takes a lock. Once SQLite is in use, this does nothing. */
	sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
	return import_open(folder, tables, &database->import, err);
}

void database_close(struct database *database)
{
	for (int i = 0; database->loaded && i < database->import.schema.tables.count; i++)
		free(database->loaded[i]);
	free(database->loaded);
	sqlite3_close(database->sqlite);
	import_close(&database->import);
}

static bool fail(const struct database *database, struct error *err)
{
	if (sqlite3_extended_errcode(database->sqlite) == SQLITE_IOERR_DATA)
		return error_set(err, "%s", sqlite3_errmsg(database->sqlite));
	return error_set(err, "%s: %s", database->import.folder, sqlite3_errmsg(database->sqlite));
}

/* Takes `sql` over. */
static bool execute(const struct database *database, char *sql, struct error *err)
{
	int status = sqlite3_exec(database->sqlite, memory_check(sql), NULL, NULL, NULL);

	sqlite3_free(sql);
	return status == SQLITE_OK || fail(database, err);
}

static bool list_left_out(struct import *import, sqlite3_str *sql, struct error *err)
{
	struct rows episodes = { 0 };
	bool fine = true;

	for (int i = 0; fine && i < import->matches.count; i++) {
		fine = import_rows(import, "episodes", i, &episodes, err);
		struct admission admission = admission_of(import, i, &episodes);

		if (admission.use != USE_WHOLE)
			sqlite3_str_appendf(sql, "INSERT INTO left_out VALUES (%Q, %Q, %d);",
				import_name(import, i), admission.reason,
				admission.use == USE_PLAY);
	}
	rows_free(&episodes);
	return fine;
}

static bool create_tables(struct database *database, struct error *err)
{
	struct import *import = &database->import;
	sqlite3_str *sql = sqlite3_str_new(NULL);

	sqlite3_str_appendall(sql, "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN;");
	ARRAY_EACH (table, &import->schema.tables) {
		sqlite3_str_appendf(sql, "CREATE TABLE \"%w\" ", table->name);
		live_table_declare(table, sql);
		sqlite3_str_appendall(sql, ";");
	}
	sqlite3_str_appendall(sql,
		"CREATE TABLE left_out (\"match\" TEXT PRIMARY KEY, reason TEXT, play_counts "
		"INTEGER);CREATE VIEW fair_matches AS SELECT * FROM matches WHERE \"match\" NOT IN "
		"(SELECT \"match\" FROM left_out);");
	bool fine = list_left_out(import, sql, err);

	sqlite3_str_appendall(sql, "COMMIT");
	return execute(database, sqlite3_str_finish(sql), err) && fine;
}

static bool load_table(struct database *database, int place, struct error *err)
{
	const struct schema_table *table = &database->import.schema.tables.items[place];
	sqlite3_str *columns = sqlite3_str_new(NULL);

	for (int i = 0; i < table->fields.count; i++)
		if (database->loaded[place][i])
			sqlite3_str_appendf(
				columns, "%s\"%w\"", i ? "," : "", table->fields.items[i].name);
	const char *list = memory_check(sqlite3_str_value(columns));
	/*
	 * Its name is one that no file can have. It stays, since an open statement would forbid a
	 * DROP.
	 */
	bool fine = execute(database,
		sqlite3_mprintf(
			"CREATE VIRTUAL TABLE IF NOT EXISTS temp.\"live/%d\" USING live(%d);"
			"DELETE FROM \"%w\"; INSERT INTO \"%w\" (%s) SELECT %s FROM \"live/%d\"",
			place, place, table->name, table->name, list, list, place),
		err);

	sqlite3_free(sqlite3_str_finish(columns));
	return fine;
}

static bool is_in_word(char letter)
{
	return isalnum((unsigned char)letter) || letter == '_';
}

static bool mentions(const char *sql, const char *word)
{
	for (const char *at = sql; (at = strcasestr(at, word)); at++)
		if ((at == sql || !is_in_word(at[-1])) && !is_in_word(at[strlen(word)]))
			return true;
	return false;
}

static bool may_read_any_column(const char *sql)
{
	for (const char *star = sql; (star = strchr(star, '*')); star++)
		if (star == sql || star[-1] != '(')
			return true;
	return mentions(sql, "natural");
}

/* An empty path is a temporary database. */
static bool create(struct database *database, const char *path, struct error *err)
{
	const struct schema *schema = &database->import.schema;

	database->loaded = MEMORY_NEW(bool *, schema->tables.count);
	for (int i = 0; i < schema->tables.count; i++)
		database->loaded[i] = MEMORY_NEW(bool, schema->tables.items[i].fields.count);
	if (sqlite3_open_v2(path, &database->sqlite,
		    SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, NULL) ||
		live_table_offer(&database->import, database->sqlite))
		return fail(database, err);
	sqlite3_limit(database->sqlite, SQLITE_LIMIT_ATTACHED, 0);
	/* Otherwise a mistyped name in double quotes would be taken for a text. */
	sqlite3_db_config(database->sqlite, SQLITE_DBCONFIG_DQS_DML, 0, NULL);
	return create_tables(database, err);
}

/*
 * Load all that the statement may read, or everything for NULL. This goes by its words, since
 * SQLite's authorizer is not told of the columns that a join is USING.
 */
static bool load(struct database *database, const char *sql, struct error *err)
{
	const struct schema *schema = &database->import.schema;
	bool wants_all = !sql || may_read_any_column(sql);

	if (!database->sqlite && !create(database, "", err))
		return false;
	for (int i = 0; i < schema->tables.count; i++) {
		const struct schema_table *table = &schema->tables.items[i];
		bool is_due = false;

		if (sql && i > 0 && (i == database->live_table || !mentions(sql, table->name)))
			continue;
		for (int n = 0; n < table->fields.count; n++) {
			const struct field *field = &table->fields.items[n];

			if (!database->loaded[i][n] &&
				(wants_all || !i || !n || !field->column ||
					mentions(sql, field->name)))
				is_due = database->loaded[i][n] = true;
		}
		if (is_due && !load_table(database, i, err))
			return false;
	}
	return true;
}

static bool refuse(const struct database *database, const char *sql, struct error *err)
{
	const char *cause = sqlite3_errmsg(database->sqlite);
	bool may_mean_text = strchr(sql, '"') && strstr(cause, "no such column");

	return error_set(err, "%s: %s%s", database->import.folder, cause,
		may_mean_text ? "; double quotes name a column, and a text goes in single quotes"
			      : "");
}

static bool compile(const struct database *database, const char *sql, sqlite3_stmt **statement,
	struct error *err)
{
	sqlite3_stmt *second = NULL;
	const char *rest;

	if (sqlite3_prepare_v2(database->sqlite, sql, -1, statement, &rest))
		return refuse(database, sql, err);
	if (sqlite3_prepare_v2(database->sqlite, rest, -1, &second, NULL) || second ||
		!*statement) {
		sqlite3_finalize(second);
		return error_set(err, "give exactly one SQL statement");
	}
	return (sqlite3_stmt_readonly(*statement) && sqlite3_column_count(*statement)) ||
		error_set(err,
			"a query can only read, and this statement would write or gives no rows");
}

sqlite3_stmt *database_prepare(struct database *database, const char *sql, struct error *err)
{
	sqlite3_stmt *statement = NULL;

	/* A typing error shows before any large table is loaded. */
	if (load(database, "", err) && compile(database, sql, &statement, err) &&
		load(database, sql, err))
		return statement;
	sqlite3_finalize(statement);
	return NULL;
}

static int largest_table_in(const struct import *import, const char *sql)
{
	long long most = 0;
	int found = 0;

	for (int i = 1; i < import->schema.tables.count; i++) {
		const char *path = import->sources[i].path;

		if (path && mentions(sql, import->schema.tables.items[i].name) &&
			file_size(path) > most) {
			most = file_size(path);
			found = i;
		}
	}
	return found;
}

/* Whether the plan has one pass over the live table, in a loop that no other loop encloses. */
static bool reads_once(const struct database *database, const char *sql)
{
	enum { PARENT = 1, DETAIL = 3 };
	char *question = memory_format("EXPLAIN QUERY PLAN %s", sql);
	sqlite3_stmt *plan = NULL;
	ARRAY(int) looping = { 0 }; /* the parents of the loops so far */
	int passes = 0;

	sqlite3_prepare_v2(database->sqlite, question, -1, &plan, NULL);
	while (sqlite3_step(plan) == SQLITE_ROW) {
		const char *detail = memory_check((void *)sqlite3_column_text(plan, DETAIL));
		int parent = sqlite3_column_int(plan, PARENT);
		bool is_live = strstr(detail, "VIRTUAL TABLE"), is_enclosed = false;

		ARRAY_EACH (other, &looping)
			is_enclosed |= *other == parent;
		passes += is_live + (is_live && is_enclosed);
		if (strstr(detail, "CORRELATED") || strstr(detail, "RECURSIVE"))
			passes += 2;
		if (span_starts(span_of(detail), "SCAN") || span_starts(span_of(detail), "SEARCH"))
			ARRAY_PUSH(&looping, parent);
	}
	sqlite3_finalize(plan);
	free(looping.items);
	free(question);
	return passes == 1;
}

/* A table in `temp` hides the one of its name in `main`. */
sqlite3_stmt *database_prepare_only(struct database *database, const char *sql, struct error *err)
{
	int largest = mentions(sql, "main") ? 0 : largest_table_in(&database->import, sql);
	const char *name = database->import.schema.tables.items[largest].name;

	if (largest &&
		!(load(database, "", err) &&
			execute(database,
				sqlite3_mprintf("CREATE VIRTUAL TABLE IF NOT EXISTS temp.\"%w\" "
						"USING live(%d)",
					name, largest),
				err)))
		return NULL;
	if (largest && reads_once(database, sql))
		database->live_table = largest;
	else if (largest &&
		!execute(database, sqlite3_mprintf("DROP TABLE temp.\"%w\"", name), err))
		return NULL;
	return database_prepare(database, sql, err);
}

bool database_derive(
	struct database *database, const char *name, const char *sql, struct error *err)
{
	sqlite3_stmt *statement = database_prepare_only(database, sql, err);

	return statement && database_finish(database, statement, err) &&
		execute(database,
			sqlite3_mprintf("CREATE TEMP TABLE IF NOT EXISTS \"%w\" AS %s", name, sql),
			err);
}

bool database_finish(const struct database *database, sqlite3_stmt *statement, struct error *err)
{
	return sqlite3_finalize(statement) == SQLITE_OK || fail(database, err);
}

void database_fetch(sqlite3_stmt *statement, int most, struct rows *rows)
{
	rows_clear(rows, sqlite3_column_count(statement));
	for (int i = 0; i < rows->column_count; i++)
		rows_push(rows, sqlite3_column_name(statement, i));
	for (; rows->count < most && sqlite3_step(statement) == SQLITE_ROW; rows->count++)
		for (int i = 0; i < rows->column_count; i++) {
			const char *text = (const char *)sqlite3_column_text(statement, i);

			rows_push(rows, text ? text : "");
		}
}

static void fetch_all(sqlite3_stmt *statement, const char *const *texts, struct rows *rows)
{
	for (int i = 0; texts && i < sqlite3_bind_parameter_count(statement); i++)
		sqlite3_bind_text(statement, i + 1, texts[i], -1, SQLITE_STATIC);
	database_fetch(statement, INT_MAX, rows);
}

bool database_select(struct database *database, const char *sql, const char *const *texts,
	struct rows *rows, struct error *err)
{
	sqlite3_stmt *statement = database_prepare(database, sql, err);

	rows_clear(rows, 0);
	if (!statement)
		return false;
	fetch_all(statement, texts, rows);
	return database_finish(database, statement, err);
}

bool database_select_match(struct import *import, int match, const char *sql,
	const char *const *texts, struct rows *rows, struct error *err)
{
	struct live_match live = { import, match };
	sqlite3 *sqlite;
	sqlite3_stmt *statement = NULL;
	bool fine = !sqlite3_open_v2(":memory:", &sqlite,
			    SQLITE_OPEN_READONLY | SQLITE_OPEN_NOMUTEX, NULL) &&
		!live_table_offer_match(&live, sqlite) &&
		!sqlite3_prepare_v2(sqlite, sql, -1, &statement, NULL);

	rows_clear(rows, 0);
	if (fine)
		fetch_all(statement, texts, rows);
	fine = (fine && !sqlite3_finalize(statement)) ||
		error_set(err, "%s", sqlite3_errmsg(sqlite));
	sqlite3_close(sqlite);
	return fine;
}

static bool insert_rows(const struct database *database, const char *name, const struct rows *rows,
	struct error *err)
{
	sqlite3_str *sql = sqlite3_str_new(NULL);
	sqlite3_stmt *insert = NULL;

	sqlite3_str_appendf(sql, "INSERT INTO temp.\"%w\" VALUES (?", name);
	for (int i = 1; i < rows->column_count; i++)
		sqlite3_str_appendall(sql, ", ?");
	sqlite3_str_appendall(sql, ")");
	int status = sqlite3_prepare_v2(
		database->sqlite, memory_check(sqlite3_str_value(sql)), -1, &insert, NULL);

	for (int row = 0; !status && row < rows->count; row++) {
		for (int i = 0; i < rows->column_count; i++)
			sqlite3_bind_text(
				insert, i + 1, rows_cell(rows, row, i), -1, SQLITE_STATIC);
		sqlite3_step(insert);
		status = sqlite3_reset(insert);
	}
	bool fine = !status || fail(database, err);

	sqlite3_finalize(insert);
	sqlite3_free(sqlite3_str_finish(sql));
	return fine;
}

bool database_put(
	struct database *database, const char *name, const struct rows *rows, struct error *err)
{
	if (!load(database, "", err))
		return false;
	sqlite3_str *sql = sqlite3_str_new(NULL);

	sqlite3_str_appendf(sql, "BEGIN; CREATE TABLE IF NOT EXISTS temp.\"%w\"", name);
	for (int i = 0; i < rows->column_count; i++)
		sqlite3_str_appendf(sql, "%s\"%w\" NUMERIC", i ? ", " : " (", rows_name(rows, i));
	sqlite3_str_appendf(sql, "); DELETE FROM temp.\"%w\"", name);
	return execute(database, sqlite3_str_finish(sql), err) &&
		insert_rows(database, name, rows, err) &&
		execute(database, sqlite3_mprintf("COMMIT"), err);
}

/* SQLite would apply what an earlier database of this name left in these files to the new one. */
static bool remove_journals(const char *path, struct error *err)
{
	static const char *const ENDINGS[] = { "-wal", "-shm", "-journal" };
	bool fine = true;

	for (int i = 0; fine && i < COUNT_OF(ENDINGS); i++) {
		char *journal = memory_format("%s%s", path, ENDINGS[i]);

		fine = !file_exists(journal) || unlink(journal) == 0 ||
			error_system(err, journal, "remove");
		free(journal);
	}
	return fine;
}

bool database_save(struct database *database, const char *path, struct error *err)
{
	struct draft draft = draft_begin(path);
	bool fine = create(database, draft.path, err) && load(database, NULL, err);

	if (!fine && sqlite3_extended_errcode(database->sqlite) != SQLITE_IOERR_DATA)
		error_set(err, "%s: cannot write: %s", path, sqlite3_errmsg(database->sqlite));
	return draft_end(&draft, fine && remove_journals(path, err), err);
}
