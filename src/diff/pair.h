/* One table in the baseline and in the run: its rows paired by key, its cells compared. */
#ifndef ONETWO_DIFF_PAIR_H
#define ONETWO_DIFF_PAIR_H

#include "diff/difference.h"
#include "diff/rules.h"
#include "store/import.h"

enum { BASELINE, RUN, FOLDERS };

struct shared_column {
	const struct column *column;
	int place; /* in the importer's rows */
	struct tolerance tolerance;
};

struct pair {
	struct import *imports; /* of both folders */
	const struct table *table;
	ARRAY(struct shared_column) columns; /* those in both files, without `match` */
};

/* Find the shared columns, which the caller frees, and tell the listener of the others. */
struct pair pair_align(struct import *imports, const struct table *table, const struct rules *rules,
	const struct compare_listener *listener);

bool pair_compare(const struct pair *pair, const int matches[FOLDERS],
	const struct compare_listener *listener, struct error *err);

#endif
