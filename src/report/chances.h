/* The biggest chances that were missed, in a match or over a batch. */
#ifndef ONETWO_REPORT_CHANCES_H
#define ONETWO_REPORT_CHANCES_H

#include "report/page/page.h"

/* For a match's page: its costliest decisions. False if it has none. */
bool chances_write_decisions(struct page *page);

/* For the front page: the biggest missed one-twos, who misses them, and where. */
void chances_write_onetwos(struct page *page, const struct rows *standings);

#endif
