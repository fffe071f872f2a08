/*
 * The one reader of a result folder. It takes the tables of any release, also after a spreadsheet
 * has saved or sorted them, and gives checked rows in this release's columns, followed by any
 * others that are stored. A match that was taken out of matches.csv is out of every table.
 */
#ifndef ONETWO_STORE_IMPORT_H
#define ONETWO_STORE_IMPORT_H

#include <pthread.h>

#include "store/index.h"
#include "store/package.h"
#include "store/rows.h"

struct import {
	const char *folder;
	struct package package;
	struct schema written;   /* what the package names */
	struct schema schema;    /* all that can be read */
	struct rows matches;     /* all of matches.csv; a match is known by its row */
	int *by_name;            /* those rows in order; NULL if they cannot be read */
	const char **objections; /* for each, one that its row does not show; or NULL */
	uint64_t *stand_in_ids;  /* for each that has no game_id; or NULL */
	bool has_every_match;    /* that was written */
	struct source *sources;  /* for each of the schema's tables */
	struct index index;
	pthread_mutex_t lock;
};

/* Refuses a folder with a missing or cut table. Call import_close either way. */
bool import_open(const char *folder, table_list *tables, struct import *import, struct error *err);
/* The same without that check. */
bool import_open_as_is(
	const char *folder, table_list *tables, struct import *import, struct error *err);
/* Accepts a zeroed one. */
void import_close(struct import *import);

/* Whether the folder stores the table and, unless NULL, the column. */
bool import_has(const struct import *import, const char *table, const char *column);

/* Whether every table has the header and the size that the index gives it. */
bool import_is_as_indexed(const struct import *import);

/* The match of this name, or -1. */
int import_find(const struct import *import, const char *name);
const char *import_name(const struct import *import, int match);

/* Whether another match of the folder holds more of the same game. Such a copy counts nowhere. */
bool import_is_copy(const struct import *import, int match);

/* Why the match counts in no mean or verdict; NULL for a whole, finished and regular game. */
const char *import_objection(const struct import *import, int match);

/*
 * For each match of `b`, the match of `a` that is the same game, or -1. That includes cut and
 * converted copies, and the same log as stored by release 1.2. The caller frees the list.
 */
int *import_find_shared(const struct import *a, const struct import *b);

/* Whether it is a copy of another match, or only a tie-break. */
bool import_is_no_game(const struct import *import, int match);

/* Replace `rows` with one match's, in the fields of the schema's table. Safe on any thread. */
bool import_rows(
	struct import *import, const char *table, int match, struct rows *rows, struct error *err);

#endif
