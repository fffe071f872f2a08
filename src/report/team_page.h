/* Each team's own page and its scouting page: over all its games, and for each opponent. */
#ifndef ONETWO_REPORT_TEAM_PAGE_H
#define ONETWO_REPORT_TEAM_PAGE_H

#include "report/kept_pages.h"

/*
 * The page's name in the folder `report`, without ".html", safe in any path and address. Every team
 * that matches.csv names has one. The caller frees it.
 */
char *team_page_name(const char *team);
char *scout_page_name(const char *team);

/* Those that do not stay. The folder `report` must exist, and `pages` must have every match. */
bool team_pages_write(struct walk *walk, struct kept_pages *pages, int threads, struct error *err);

#endif
