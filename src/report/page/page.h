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
	/*
	 * Only a page with playlists needs these: its name in the folder `report`, and its title.
	 */
	const char *name, *title;
	struct buffer body;      /* open for html_printf */
	struct page_lists lists; /* link.c's */
	struct rows sides;       /* of a match's page: each side's figures, for page_versus */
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

/* Ends the section before. A section in which nothing is put is left out. */
void page_section(struct page *page, const char *id, const char *title);

/*
 * For a side, the team's name leads the title, and the script gets "l" or "r" as TEXT5. A plot
 * without rows is left out.
 */
void page_plot(struct page *page, const struct page_plot *plot, enum side side, const char *csv);

/* Plot the space-separated `columns` of a statement's rows. */
void page_plot_rows(struct page *page, const struct page_plot *plot, const struct rows *rows,
	const char *columns);

/*
 * Plot the match's rows of a table, with the space-separated `columns` as data: those of one side,
 * or all for SIDE_NONE.
 */
void page_plot_table(struct page *page, const struct page_plot *plot, enum side side,
	const char *table, const char *columns);

/* The same for the rows of events.csv that are this `event`. */
void page_plot_events(struct page *page, const struct page_plot *plot, enum side side,
	const char *event, const char *columns);

/* A link for each team, which opens this list of the viewer as a map. */
void page_map_links(struct page *page, const char *title, const char *list);

/* Append the menu and the sections to `out`, and release the page. */
void page_finish(struct page *page, struct buffer *out);

#endif
