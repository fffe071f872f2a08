/*
 * A table that SQLite reads straight from a result folder, one match at a time. Nothing is loaded,
 * so one pass over it is as quick as can be; but each further pass reads the file again.
 */
#ifndef ONETWO_STORE_LIVE_TABLE_H
#define ONETWO_STORE_LIVE_TABLE_H

#include <sqlite3.h>

#include "store/import.h"

/*
 * Afterwards CREATE VIRTUAL TABLE name USING live(N) makes one of the schema's table N. When a file
 * cannot be read, the statement fails with SQLITE_IOERR_DATA, and its message names file and line.
 */
int live_table_offer(struct import *import, sqlite3 *sqlite);

struct live_match {
	struct import *import;
	int match;
};

/* Afterwards each of the schema's tables is there by its name, with this match's rows alone. */
int live_table_offer_match(struct live_match *live, sqlite3 *sqlite);

/* The columns and their types, in brackets, as for CREATE TABLE. */
void live_table_declare(const struct schema_table *table, sqlite3_str *sql);

#endif
