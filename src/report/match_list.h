/* The front page's list of matches, and its notices of those that do not count. */
#ifndef ONETWO_REPORT_MATCH_LIST_H
#define ONETWO_REPORT_MATCH_LIST_H

#include "report/page/page.h"

void match_list_write_notices(struct page *page);
void match_list_write(struct page *page);

#endif
