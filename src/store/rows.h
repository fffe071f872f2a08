/* Rows of a result table or a query, in memory and read by column name. */
#ifndef ONETWO_STORE_ROWS_H
#define ONETWO_STORE_ROWS_H

#include "base/array.h"
#include "base/buffer.h"
#include "game/frame.h"
#include "store/csv/sheet.h"
#include "store/csv/table.h"

enum { ROWS_NAME_SLOTS = 256 };

/* A zeroed one has no rows and no columns. */
struct rows {
	int count, column_count;
	struct buffer texts;              /* every cell with its NUL, the column names first */
	ARRAY(size_t) starts;             /* of each cell in `texts` */
	uint8_t guesses[ROWS_NAME_SLOTS]; /* by a hash of its name, where a column probably is */
	const struct table *table;
	struct error *failure; /* if set, asking for a column that is not there is noted in it */
};

/* Start again. Then push the columns' names, and each row's cells before it is counted. */
void rows_clear(struct rows *rows, int column_count);
char *rows_push(struct rows *rows, const char *text);
/* The text must not point into `rows`. */
void rows_set(struct rows *rows, int row, int column, const char *text);

/*
 * Take the bytes of `texts` from `start` on as the rows, in CSV just as onetwo writes it. A line
 * has `width` cells. `places`, unless NULL, says which of them each column takes, or SHEET_ABSENT.
 * False if the bytes hold a quotation mark, a guard or a blank, which need the full reader.
 */
bool rows_split(struct rows *rows, size_t start, int width, const int *places);

/* After that: whether a column has only empty cells and short plain decimals. */
bool rows_are_decimals(const struct rows *rows, int column);

/* Replace `rows` with one row of `from`; for row -1, with just its columns. */
void rows_copy_row(const struct rows *from, int row, struct rows *rows);

/* Replace them with rows that onetwo has just written, without a header. */
void rows_parse(const struct table *table, const struct buffer *csv, struct rows *rows);

void rows_free(struct rows *rows);

const char *rows_name(const struct rows *rows, int column);

/* For code that serves several tables: any name may be asked about. */
bool rows_has_column(const struct rows *rows, const char *column);

/* A column's place, or SHEET_ABSENT; and the cell in such a place. */
int rows_column(const struct rows *rows, const char *column);
const char *rows_cell(const struct rows *rows, int row, int column);

/* A missing row or column reads as an empty cell: "", NAN and 0. */
const char *rows_text(const struct rows *rows, int row, const char *column);
double rows_number(const struct rows *rows, int row, const char *column);
int rows_int(const struct rows *rows, int row, const char *column);
bool rows_is(const struct rows *rows, int row, const char *column, const char *text);

struct vec rows_point(const struct rows *rows, int row, const char *x, const char *y);
/* From the column `side`; anything but "r" counts as the left. */
enum side rows_side(const struct rows *rows, int row);
/* A shirt number as a place in its team, 0 to 10; or NOBODY. */
int rows_slot(const struct rows *rows, int row, const char *column);

/* The first row with this text in the column, or -1. */
int rows_find(const struct rows *rows, const char *column, const char *text);

#endif
