/* The plots of a whole batch. */
#ifndef ONETWO_REPORT_BATCH_PLOTS_H
#define ONETWO_REPORT_BATCH_PLOTS_H

#include "report/standings.h"

/* Both take sorted standings, and show the teams that played most. */
void batch_plots_add_teams(struct page *page, const struct standings *standings);
void batch_plots_add_zones(struct page *page, const struct standings *standings);

#endif
