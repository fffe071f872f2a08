#include "store/database.h"

#include <ctype.h>
#include <sqlite3.h>
#include <string.h>
#include <unistd.h>

#include "base/draft.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/number.h"

bool database_open(
	const char *folder, table_list *tables, struct database *database, struct error *err)
{
	*database = (struct database){ 0 };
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
	return error_set(err, "%s: %s", database->import.folder, sqlite3_errmsg(database->sqlite));
}

/* Takes `sql` over. */
static bool execute(const struct database *database, char *sql, struct error *err)
{
	int status = sqlite3_exec(database->sqlite, memory_check(sql), NULL, NULL, NULL);

	sqlite3_free(sql);
	return status == SQLITE_OK || fail(database, err);
}

static bool create_tables(const struct database *database, struct error *err)
{
	static const char *const TYPES[] = { "TEXT", "INTEGER", "REAL", "NUMERIC" };
	const struct import *import = &database->import;
	sqlite3_str *sql = sqlite3_str_new(NULL);

	sqlite3_str_appendall(sql, "PRAGMA journal_mode = OFF; BEGIN;");
	ARRAY_EACH (table, &import->schema.tables) {
		sqlite3_str_appendf(sql, "CREATE TABLE \"%w\" ", table->name);
		ARRAY_EACH (field, &table->fields)
			sqlite3_str_appendf(sql, "%s\"%w\" %s",
				field == table->fields.items ? "(" : ", ", field->name,
				TYPES[field->type]);
		sqlite3_str_appendall(sql, ");");
	}
	sqlite3_str_appendall(sql,
		"CREATE TABLE left_out (\"match\" TEXT PRIMARY KEY, reason TEXT);"
		"CREATE VIEW fair_matches AS SELECT * FROM matches"
		" WHERE \"match\" NOT IN (SELECT \"match\" FROM left_out);");
	for (int i = 0; i < import->matches.count; i++)
		if (import_objection(import, i))
			sqlite3_str_appendf(sql, "INSERT INTO left_out VALUES (%Q, %Q);",
				import_name(import, i), import_objection(import, i));
	sqlite3_str_appendall(sql, "COMMIT");
	return execute(database, sqlite3_str_finish(sql), err);
}

static bool insert_rows(const struct schema_table *table, const bool *wanted,
	const struct rows *rows, sqlite3_stmt *insert)
{
	for (int row = 0; row < rows->count; row++) {
		for (int i = 0, at = 0; i < table->fields.count; i++) {
			if (!wanted[i])
				continue;
			const char *cell = rows_cell(rows, row, i);
			enum field_type type = table->fields.items[i].type;
			char *end;

			if (!*cell)
				sqlite3_bind_null(insert, ++at);
			else if (type == FIELD_STRING || type == FIELD_ANY)
				sqlite3_bind_text(insert, ++at, cell, -1, SQLITE_STATIC);
			else
				sqlite3_bind_double(insert, ++at, number_parse(cell, &end));
		}
		sqlite3_step(insert);
		if (sqlite3_reset(insert) != SQLITE_OK)
			return false;
	}
	return true;
}

static bool load_table(struct database *database, int place, struct error *err)
{
	struct import *import = &database->import;
	const struct schema_table *table = &import->schema.tables.items[place];
	const bool *wanted = database->loaded[place];
	sqlite3_str *sql = sqlite3_str_new(NULL);
	sqlite3_stmt *insert = NULL;
	struct rows rows = { 0 };

	sqlite3_str_appendf(sql, "INSERT INTO \"%w\" ", table->name);
	for (int i = 0; i < table->fields.count; i++)
		if (wanted[i])
			sqlite3_str_appendf(
				sql, "%s\"%w\"", i ? "," : "(", table->fields.items[i].name);
	for (int i = 0; i < table->fields.count; i++)
		if (wanted[i])
			sqlite3_str_appendall(sql, i ? ",?" : ") VALUES (?");
	sqlite3_str_appendall(sql, ")");
	bool fine =
		execute(database, sqlite3_mprintf("BEGIN; DELETE FROM \"%w\"", table->name), err) &&
		(!sqlite3_prepare_v2(database->sqlite, sqlite3_str_value(sql), -1, &insert, NULL) ||
			fail(database, err));

	for (int i = 0; fine && i < import->matches.count; i++)
		fine = import_rows(import, table->name, i, &rows, err) &&
			(insert_rows(table, wanted, &rows, insert) || fail(database, err));
	sqlite3_finalize(insert);
	sqlite3_free(sqlite3_str_finish(sql));
	rows_free(&rows);
	return fine && execute(database, sqlite3_mprintf("COMMIT"), err);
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

/*
 * Load all that the statement may read, or everything for NULL. This goes by its words, since
 * SQLite's authorizer is not told of the columns that a join is USING.
 */
static bool load(struct database *database, const char *sql, struct error *err)
{
	const struct schema *schema = &database->import.schema;
	bool wants_all = !sql || may_read_any_column(sql);

	if (!database->sqlite) {
		database->loaded = MEMORY_NEW(bool *, schema->tables.count);
		for (int i = 0; i < schema->tables.count; i++)
			database->loaded[i] =
				MEMORY_NEW(bool, schema->tables.items[i].fields.count);
		if (sqlite3_open_v2("", &database->sqlite,
			    SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, NULL))
			return fail(database, err);
		sqlite3_limit(database->sqlite, SQLITE_LIMIT_ATTACHED, 0);
		/* Otherwise a mistyped name in double quotes would be taken for a text. */
		sqlite3_db_config(database->sqlite, SQLITE_DBCONFIG_DQS_DML, 0, NULL);
		if (!create_tables(database, err))
			return false;
	}
	for (int i = 0; i < schema->tables.count; i++) {
		const struct schema_table *table = &schema->tables.items[i];
		bool is_due = false;

		if (sql && i > 0 && !mentions(sql, table->name))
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

bool database_select(struct database *database, const char *sql, const char *const *texts,
	struct rows *rows, struct error *err)
{
	sqlite3_stmt *statement = database_prepare(database, sql, err);

	rows_clear(rows, 0);
	if (!statement)
		return false;
	for (int i = 0; texts && i < sqlite3_bind_parameter_count(statement); i++)
		sqlite3_bind_text(statement, i + 1, texts[i], -1, SQLITE_STATIC);
	database_fetch(statement, INT_MAX, rows);
	return database_finish(database, statement, err);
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
	bool fine = load(database, NULL, err);

	if (fine)
		sqlite3_limit(database->sqlite, SQLITE_LIMIT_ATTACHED, 1);
	fine = fine &&
		(execute(database, sqlite3_mprintf("VACUUM INTO %Q", draft.path), err) ||
			error_set(err, "%s: cannot write: %s", path,
				sqlite3_errmsg(database->sqlite)));
	return draft_end(&draft, fine && remove_journals(path, err), err);
}
