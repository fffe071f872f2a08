/* How the episodes of training logs and drills ended. */
#ifndef ONETWO_REPORT_EPISODE_LIST_H
#define ONETWO_REPORT_EPISODE_LIST_H

#include "report/page/page.h"

/* A table with a row for each such log: on the front page all, and on a match's page its own. */
void episode_list_write(struct page *page);

#endif
