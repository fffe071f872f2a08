/* report.html: the batch at a glance, and the way to each match's page. */
#ifndef ONETWO_REPORT_BATCH_PAGE_H
#define ONETWO_REPORT_BATCH_PAGE_H

#include "report/standings.h"

enum { BATCH_CHANCES = 12 };

struct missed_chance {
	int match; /* its row in matches.csv */
	enum side side;
	int frame, cycle, passer, wall;
	double p_success, unused;
};

/* A zeroed one is empty. */
struct batch_page {
	struct standings standings;
	struct buffer match_rows, problems; /* HTML */
	int problem_count;
	double totals[FIGURES];
	struct missed_chance chances[BATCH_CHANCES + 1]; /* the best first; the last is spare */
	int chance_count;
};

/* Take in the walk's match, also a failed one. */
void batch_page_add(struct walk *walk, struct batch_page *batch);

/* The walk must still be open. Without a queue the page has no plots. */
void batch_page_write(
	struct walk *walk, struct batch_page *batch, struct plot_queue *plots, struct buffer *out);
void batch_page_free(struct batch_page *batch);

#endif
