/* Matching movers to targets, one to one. */
#ifndef ONETWO_MATH_ASSIGN_H
#define ONETWO_MATH_ASSIGN_H

#include "math/vec.h"

enum { ASSIGN_MOST = 11 };

enum assign_method { ASSIGN_HUNGARIAN, ASSIGN_NEAREST, ASSIGN_PRIORITY };

struct assign_costs {
	int rows, columns;                   /* no more rows than columns */
	double of[ASSIGN_MOST][ASSIGN_MOST]; /* finite */
};

/* Give each row a column of its own, at the least total cost, which is returned. O(n^3). */
double assign_cheapest(const struct assign_costs *costs, int *column_of);

struct assign_task {
	int count; /* of movers, and of targets */
	struct vec movers[ASSIGN_MOST];
	struct vec targets[ASSIGN_MOST]; /* the most urgent first */
	int group_sizes[ASSIGN_MOST];    /* for `priority`; the first 0 stands for all the rest */
};

/*
 * After FUT-K (2017). Nearest: each target in turn takes the nearest free mover. Hungarian: the
 * least sum of squared distances. Priority: each group in turn takes the free movers nearest to
 * its centroid and shares them out by the Hungarian method.
 */
void assign_targets(const struct assign_task *task, enum assign_method method, int *mover_of);

#endif
