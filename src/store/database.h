/*
 * A result folder as SQL tables. Numbers are numbers, and empty cells are NULL, as are the columns
 * that an older folder lacks. Beside the folder's tables there are left_out(match, reason,
 * play_counts), the games that admission.h keeps out of means, and fair_matches, the rows of all
 * others.
 */
#ifndef ONETWO_STORE_DATABASE_H
#define ONETWO_STORE_DATABASE_H

#include "store/import.h"

/* For one thread at a time. Large tables spill into a temporary file. */
struct database {
	struct import import;
	struct sqlite3 *sqlite; /* NULL until the first statement */
	int live_table;         /* the table that is read without being loaded; 0 if none is */
	bool **loaded;          /* for each table and column */
};

/* Call database_close whatever this returns. */
bool database_open(
	const char *folder, table_list *tables, struct database *database, struct error *err);
void database_close(struct database *database);

/*
 * Compile one statement that cannot write, and load the tables and columns that it names. The
 * caller steps through it. NULL on failure.
 */
struct sqlite3_stmt *database_prepare(
	struct database *database, const char *sql, struct error *err);
/* The same for the only statement of a database. Its largest table may then be read unloaded. */
struct sqlite3_stmt *database_prepare_only(
	struct database *database, const char *sql, struct error *err);
/* Replace `rows` with its next ones. */
void database_fetch(struct sqlite3_stmt *statement, int most, struct rows *rows);
/* Release it. False if a step failed. */
bool database_finish(
	const struct database *database, struct sqlite3_stmt *statement, struct error *err);

/*
 * Replace `rows`, which may be zeroed, with a statement's result. ?1, ?2 and so on stand for
 * `texts`, as in TEXTS(team), or NULL. The caller calls rows_free either way.
 */
bool database_select(struct database *database, const char *sql, const char *const *texts,
	struct rows *rows, struct error *err);
#define TEXTS(...) ((const char *const[]){ __VA_ARGS__ })

/* The same over one match's rows, and without left_out and fair_matches. Safe on any thread. */
bool database_select_match(struct import *import, int match, const char *sql,
	const char *const *texts, struct rows *rows, struct error *err);

/*
 * Let later statements read this one's result as a table. It is made as by database_prepare_only,
 * so they should not read the largest table that it names.
 */
bool database_derive(
	struct database *database, const char *name, const char *sql, struct error *err);

/* Let later statements read the rows as a table. To put it again replaces its rows. */
bool database_put(
	struct database *database, const char *name, const struct rows *rows, struct error *err);

/*
 * Write every table to a database file, in place of any other there. No statement may precede it.
 */
bool database_save(struct database *database, const char *path, struct error *err);

#endif
