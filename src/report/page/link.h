/* Links to moments in the viewer. docs/report.md defines the address. */
#ifndef ONETWO_REPORT_PAGE_LINK_H
#define ONETWO_REPORT_PAGE_LINK_H

#include "report/page/page_table.h"
#include "report/page/playlist.h"

/*
 * Append a link to the page's body. It works from any page of the report. Without a text it says
 * "v OPPONENT, cycle N".
 */
void link_cue(struct page *page, const struct cue *cue, const char *text);

/* Two cells, for a row with the columns match, kind, frame, cycle, side and unum. */
void link_write_moment(struct page_cell cell);
void link_write_player(struct page_cell cell);
#define LINK_COLUMNS                                                                               \
	{ "frame", "Watch", CELL_WORDS, .write = link_write_moment },                              \
	{                                                                                          \
		"unum", "Player", CELL_WORDS, .write = link_write_player                           \
	}

/* A link that plays them one after another, and leads back to this section. */
void link_playlist(struct page *page, struct playlist playlist, const char *text);

/* At the end of a page, write the script that has its playlists, if it has any. */
bool link_write_playlists(struct page *page, struct error *err);

/* From the row's match, frame, cycle, side and unum. */
struct cue link_cue_of_row(const char *kind, const struct rows *rows, int row);

#endif
