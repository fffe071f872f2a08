/* A table on a page: one SQL statement, and a list of columns. */
#ifndef ONETWO_REPORT_PAGE_PAGE_TABLE_H
#define ONETWO_REPORT_PAGE_PAGE_TABLE_H

#include "report/page/page.h"

enum cell_format {
	CELL_PLAIN,   /* a number as the statement gives it */
	CELL_WORDS,   /* text, with spaces for underscores */
	CELL_NAME,    /* text from a log, as it is */
	CELL_PERCENT, /* a share, 0 to 1 */
	CELL_CHANCE,  /* the same for a probability, which is never shown as certain */
	CELL_WHOLE,   /* a number, rounded */
	CELL_TENTHS,
	CELL_GOALS, /* to two decimals */
};

struct page_cell {
	struct page *page;
	const struct rows *rows;
	int row;
	const struct page_column *column;
};

/* Lists of these end with a zeroed one. */
struct page_column {
	const char *name, *label;
	enum cell_format format;
	const char *hint; /* what the label means, in words of football; or NULL */
	const char *of;   /* of a share of cases, the column that counts them; or NULL */
	/* Appends the cell's content to the page's body, if the format cannot. */
	void (*write)(struct page_cell cell);
};

/* Only the statement and the columns must be given. */
struct page_table {
	const char *title, *sql;
	const struct page_column *columns;
	const char *note;
	const char *id, *style; /* the table's id, and more classes for its card */
	const char *filter;     /* the prompt of a field that filters its rows; it needs an id */
};

/*
 * A card with the rows that walk_select gives. A column that is empty in every row is left out, and
 * so is a table without rows.
 */
void page_table(struct page *page, const struct page_table *table, const char *const *texts);

/* On a match's page, one for each team. Its name leads the title, and ?1 is its side. */
void page_table_of_sides(struct page *page, const struct page_table *table);

/* As page_table, for a caller who needs the statement's rows for more. */
void page_table_of_rows(struct page *page, const struct page_table *table, const struct rows *rows);

/*
 * Columns of the page's `sides` as pairs of bars, the teams face to face. One that is zero or empty
 * for both is left out.
 */
void page_versus(struct page *page, const char *title, const struct page_column *columns);

/* In that format; a dash for NAN. */
void page_number(double value, enum cell_format format, struct buffer *out);

/* Of the cell's row. */
static inline const char *cell_text(struct page_cell cell, const char *column)
{
	return rows_text(cell.rows, cell.row, column);
}

static inline int cell_int(struct page_cell cell, const char *column)
{
	return rows_int(cell.rows, cell.row, column);
}

#endif
