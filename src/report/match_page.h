/* The page of one match. */
#ifndef ONETWO_REPORT_MATCH_PAGE_H
#define ONETWO_REPORT_MATCH_PAGE_H

#include "report/page.h"

/*
 * The name of a match's page and plot folder, which the caller frees: the match's own if that is
 * safe in any path and address, else one made of its safe characters and its row.
 */
char *match_page_name(const struct rows *matches, int row);

/* The team's name, or a stand-in for one that never connected. */
const char *match_page_team(const struct rows *matches, int row, enum side side);

/* "2–1", with a shoot-out in brackets. */
void match_page_score(const struct rows *matches, int row, struct buffer *out);

/* The page of the walk's match, for the folder `report`. Without a queue it has no plots. */
void match_page_write(
	struct walk *walk, struct plot_queue *plots, const char *plot_folder, struct buffer *out);

#endif
