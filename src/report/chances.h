/* The biggest chances that were missed, over a batch. */
#ifndef ONETWO_REPORT_CHANCES_H
#define ONETWO_REPORT_CHANCES_H

#include "page/link.h"

enum { CHANCES_LISTED = 12 };

struct chance {
	struct link link;
	int cycle, wall;
	bool counts; /* its game does, in standings */
	double seen; /* whether he had seen the wall: 1, 0, or NAN if the log has no view */
	double p_success, goals;
};

/* A zeroed one is empty. */
struct chances {
	/* Those of games that count first, then those he saw, then by size. The last is spare. */
	struct chance best[CHANCES_LISTED + 1];
	int count;
};

/* Take in the walk's match: one side's chances, or all for SIDE_NONE. */
void chances_add(struct walk *walk, enum side side, struct chances *chances);

/* A link to the biggest one, or a dash. */
void chances_write_biggest(struct page *page, const struct chances *chances);

/* A card that lists them; none if there are none. */
void chances_write_list(struct page *page, const struct chances *chances);

#endif
