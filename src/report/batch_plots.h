/* The front page's plots. */
#ifndef ONETWO_REPORT_BATCH_PLOTS_H
#define ONETWO_REPORT_BATCH_PLOTS_H

#include "report/page/page.h"

/* `standings` are the rows of STANDINGS. */
void batch_plots_add(struct page *page, const struct rows *standings);

#endif
