/* report.html: the batch at a glance, and the way to each match's page. */
#ifndef ONETWO_REPORT_BATCH_PAGE_H
#define ONETWO_REPORT_BATCH_PAGE_H

#include "report/episode_list.h"
#include "report/match_list.h"
#include "report/standings.h"

/* A zeroed one is empty. */
struct batch_page {
	struct standings standings;
	struct match_list matches;
	struct episode_list episodes;
	struct chances chances;
	double totals[FIGURES];
};

/* Take in the walk's match, also a failed one. */
void batch_page_add(struct walk *walk, struct batch_page *batch);

/* The walk must still be open. Without a queue the page has no plots. */
bool batch_page_write(struct walk *walk, struct batch_page *batch, struct plot_queue *plots,
	struct buffer *out, struct error *err);
void batch_page_free(struct batch_page *batch);

#endif
