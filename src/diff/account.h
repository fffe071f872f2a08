/* Differences put into words and counted. */
#ifndef ONETWO_DIFF_ACCOUNT_H
#define ONETWO_DIFF_ACCOUNT_H

#include "base/buffer.h"
#include "diff/compare.h"

/* The differences of one kind in one table or column. */
struct difference_count {
	enum change change;
	const struct table *table;
	const struct column *column;
	long count;
	double largest; /* distance; NAN if there were no numbers */
};

/* A zeroed one is empty; free(account.tallies.items) releases it. */
struct account {
	ARRAY(struct difference_count)
	tallies; /* in order of first sight; only those within matches */
	long total;
};

void account_add(struct account *account, const struct difference *difference);

/* Each appends a phrase without a line end. The difference's match is left to the caller. */
void account_describe(const struct difference *difference, struct buffer *out);
void account_describe_tally(const struct difference_count *tally, struct buffer *out);

#endif
