/* Links to moments in the viewer. docs/report.md defines the address. */
#ifndef ONETWO_REPORT_PAGE_LINK_H
#define ONETWO_REPORT_PAGE_LINK_H

#include "report/page/page.h"
#include "report/page/playlist.h"

/*
 * Append a link to the page's body. It works from any page of the report. Without a text it says
 * "v OPPONENT, cycle N".
 */
void link_cue(struct page *page, const struct cue *cue, const char *text);

/* Begin a row of a table with two cells: the link, and the player. */
void link_cells(struct page *page, const struct cue *cue);

/* A link that plays them one after another, and leads back to this section. */
void link_playlist(struct page *page, struct playlist playlist, const char *text);

/* At the end of a page, write the script that has its playlists, if it has any. */
bool link_write_playlists(struct page *page, struct error *err);

/* Of a row of the page's match: from its frame, cycle, side and unum, as far as it has them. */
struct cue link_cue_of_row(
	const struct walk *walk, const char *kind, const struct rows *rows, int row);

#endif
