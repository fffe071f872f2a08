/*
 * What the findings are searched among, as the SQL table `occasions`, so that a team's tables count
 * just what its findings do. A row has:
 *
 *   topic                    restart, kick, choice, defend or attack, as in evidence/pattern.h
 *   party                    us or them
 *   what, how, third, lane   the values of its facets
 *   unum                     the player, or 0
 *   tries, slips, cost       as in struct count
 */
#ifndef ONETWO_REPORT_OCCASIONS_H
#define ONETWO_REPORT_OCCASIONS_H

#include "report/page/page_table.h"
#include "report/team_links.h"

/* Fill the table with the page's games. A failure goes to walk_close. */
void occasions_put(struct team_page *team);

/* For a row of a statement: from its topic, and those facets and that unum that it has. */
struct pattern occasions_pattern(struct page_cell cell);
enum party occasions_party(struct page_cell cell);

#endif
