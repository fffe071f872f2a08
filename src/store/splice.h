/*
 * How much of a result folder can stay where it lies, so that adding a match costs little more than
 * writing that match.
 */
#ifndef ONETWO_STORE_SPLICE_H
#define ONETWO_STORE_SPLICE_H

#include "store/copies.h"
#include "store/run.h"

/* A zeroed one keeps nothing. */
struct splice {
	const struct stored_run *run;
	int count;        /* the tables keep the rows of the index's first so many records */
	long long *lines; /* that each table keeps, with its header */
};

/*
 * Plan it for settled copies, and set `is_kept` in those that stay where they are. To keep the
 * matches in order of name, the end of the tables is written again. If that end is long and
 * `may_append`, the new matches go last instead.
 */
struct splice splice_plan(
	const struct stored_run *run, struct copy *const *copies, int count, bool may_append);
void splice_free(struct splice *splice);

/* After the swap: note that no table has been edited since. */
void splice_mark_written(const char *folder);

#endif
