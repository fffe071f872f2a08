/* The one description of an output table: it drives header, rows, docs, tolerance and A/B. */
#ifndef ONETWO_STORE_CSV_TABLE_H
#define ONETWO_STORE_CSV_TABLE_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

#include "base/array.h"

struct analysis;
struct row_writer;

/* The C type of a column's field, and the value that makes an empty cell. */
enum column_type {
	COLUMN_TEXT, /* const char *; NULL */
	COLUMN_INT,  /* int; CELL_EMPTY */
	COLUMN_REAL, /* double; NAN */
	COLUMN_FLAG, /* bool, written as 0 or 1 */
	COLUMN_SIDE, /* an int player index, written as his side; NOBODY */
	COLUMN_UNUM, /* an int player index, written as his number; NOBODY */
};

enum { CELL_EMPTY = INT_MIN };

enum better { BETTER_NEITHER, BETTER_HIGHER, BETTER_LOWER };

struct column {
	const char *name;
	size_t offset;
	enum column_type type;
	int decimals;
	bool key;         /* the key columns together tell a match's rows apart */
	bool is_digest;   /* it only identifies the log, so `compare` passes over it */
	double tolerance; /* a change up to this is no regression; 0: a real's last decimal */
	enum better better;
	const char *doc; /* a sentence or two, with the unit */
};

/* Starts a column whose field in `struct row` has the column's name. */
#define COLUMN(row, field) COLUMN_AS(#field, row, field)
#define COLUMN_AS(column, row, field) .name = (column), .offset = offsetof(struct row, field)

/* The columns that are read from one struct. */
struct column_group {
	const struct column *columns;
	int count;
};

#define COLUMN_GROUP(array)                                                                        \
	{                                                                                          \
		array, COUNT_OF(array)                                                             \
	}

enum { TABLE_GROUPS = 12 };

struct table {
	const char *name; /* the file is NAME.csv */
	const char *doc;
	/* No group lists `match`, which comes first, or the derived columns. */
	const struct column_group *groups[TABLE_GROUPS];
	/* Writes one match's rows. NULL for a table that is not part of a result folder. */
	void (*write)(const struct analysis *analysis, struct row_writer *writer);
	/* Columns keep their places: this one and the rest follow the derived ones. Or NULL. */
	const char *first_added;
	bool attack_view; /* it has side, x and y, and gets attack_x and attack_y */
	bool for_display; /* it only feeds plots: `compare` passes over it */
};

/* A result folder's tables in order, starting with matches; NULL after the last. */
typedef const struct table *table_list(int index);

int table_count(table_list *tables);
/* NULL if there is none. */
const struct table *table_named(table_list *tables, const char *name);

/*
 * The columns that a table of a result folder gets without listing them, after its own:
 * attack_x and attack_y if it sets `attack_view`, team if it has side, and half if it has cycle.
 */
enum derived_source { SOURCE_SIDE, SOURCE_CYCLE, SOURCE_X, SOURCE_Y, DERIVED_SOURCES };
enum { DERIVED_MOST = 4 };

struct derivation {
	const struct column *columns[DERIVED_MOST]; /* their fields are in struct derived_row */
	int count;
	int place; /* how many of the table's own columns come before them */
	struct {
		const struct column *column; /* NULL if the table has none */
		int group;
	} sources[DERIVED_SOURCES];
};

struct derivation derivation_of(const struct table *table);

struct derived_row {
	double attack_x, attack_y;
	const char *team;
	int half;
};

/* FOLDER/NAME.csv; the caller frees it. */
char *table_path(const struct table *table, const char *folder);

/* Both count `match` as column 0. */
int table_column_count(const struct table *table);
const struct column *table_column(const struct table *table, int index);
/* The same for a loop over all of them. NULL after the last. */
const struct column *table_column_with(
	const struct table *table, const struct derivation *derivation, int index);
/* NULL if the table has no such column. */
const struct column *table_find_column(const struct table *table, const char *name);

bool table_is_numeric(const struct column *column);
/* "string", "integer" or "number", as Frictionless has them. */
const char *table_type_name(const struct column *column);
/* The largest change that `compare` accepts unless told otherwise. */
double table_tolerance(const struct column *column);

#endif
