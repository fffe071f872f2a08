/* report.html: the batch at a glance, and the way to each match's page. */
#ifndef ONETWO_REPORT_BATCH_PAGE_H
#define ONETWO_REPORT_BATCH_PAGE_H

#include "report/page/page.h"

/* `walk` is a trunk. Without a queue the page has no plots. */
bool batch_page_write(struct walk *walk, struct plot_queue *plots, struct error *err);

#endif
