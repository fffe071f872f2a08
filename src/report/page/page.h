/* A page of the report while it is put together: sections that hold plots and tables. */
#ifndef ONETWO_REPORT_PAGE_PAGE_H
#define ONETWO_REPORT_PAGE_PAGE_H

#include "game/pitch.h"
#include "report/page/html.h"
#include "report/plot/plot_queue.h"
#include "store/walk.h"

/* The playlists that a page links to. */
struct page_lists {
	struct buffer games, texts; /* the items of two arrays, in JavaScript */
	int *places;                /* for each match, its place among those games, plus 1 */
	int game_count, count;
};

struct page {
	struct walk *walk;        /* walk_rows(page->walk, "teams") gives this match's rows */
	struct plot_queue *plots; /* NULL if the page has no plots */
	const char *root;         /* the way from the page up to the result folder: "" or "../" */
	const char *plot_folder;  /* within the result folder */
	const char *teams[SIDES]; /* names to show, never empty; NULL on the batch page */
	/* Only a page with playlists needs these: its name in the folder `report`, and its title.
	 */
	const char *name, *title;
	struct buffer body;      /* open for html_printf */
	struct page_lists lists; /* link.c's */
	/* The rest is page.c's. */
	struct buffer menu;
	const char *section_id, *section_title;
	size_t section_start, section_content;
};

/* The script gets the title and the note as TEXT1 and TEXT2, the teams as TEXT3 and TEXT4. */
struct page_plot {
	const char *script; /* names the picture too, with the side after it */
	const char *title, *note;
	bool wide; /* it spans the page, and its script begins: eval canvas(1280, HEIGHT) */
};

enum cell_format {
	CELL_PLAIN,   /* a number as the table has it */
	CELL_WORDS,   /* text, with spaces for underscores */
	CELL_PERCENT, /* a share, 0 to 1 */
	CELL_WHOLE,   /* a number, rounded */
	CELL_TENTHS,  /* a number, to one decimal */
	CELL_PLAYER,  /* a shirt number, with its team, as a link to his moments in the viewer */
};

/* Lists of these end with a zeroed one. */
struct page_column {
	const char *name, *label;
	enum cell_format format;
	const char *hint; /* what the label means, in words of football; or NULL */
};

/* Ends the section before. A section in which nothing is put is left out. */
void page_section(struct page *page, const char *id, const char *title);

/*
 * For a side, the team's name leads the title, and the script gets "l" or "r" as TEXT5. A plot
 * without rows is left out.
 */
void page_plot(struct page *page, const struct page_plot *plot, enum side side, const char *csv);

/*
 * Plot the match's rows of a table, with the space-separated `columns` as data: those of one side,
 * or all for SIDE_NONE.
 */
void page_plot_table(struct page *page, const struct page_plot *plot, enum side side,
	const char *table, const char *columns);

/* The same for the rows of events.csv that are this `event`. */
void page_plot_events(struct page *page, const struct page_plot *plot, enum side side,
	const char *event, const char *columns);

/*
 * A card with a table whose rows the caller appends to the body, each from its <tr>. These columns
 * have labels only. Pass on what the first returns: a table without rows is left out.
 */
size_t page_table_begin(struct page *page, const char *title, const struct page_column *columns);
void page_table_end(struct page *page, size_t start, int rows);

/* A heading cell, with its hint. */
void page_heading(const struct page_column *column, struct buffer *out);

/* As a percentage, whole or to one decimal; a dash for NAN. */
void page_number(double value, enum cell_format format, struct buffer *out);

/* A sortable table of the match's rows, without the columns that the folder lacks. */
void page_table(
	struct page *page, const char *title, const char *table, const struct page_column *columns);

/*
 * For a table with one row per side: each column as a pair of bars, the teams face to face. One
 * that is zero or empty for both is left out.
 */
void page_versus(
	struct page *page, const char *title, const char *table, const struct page_column *columns);

/* A link for each team, which opens this list of the viewer as a map. */
void page_map_links(struct page *page, const char *title, const char *list);

/* Append the menu and the sections to `out`, and release the page. */
void page_finish(struct page *page, struct buffer *out);

#endif
