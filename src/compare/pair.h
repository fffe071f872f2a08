/* One table in the baseline and in the run: its rows paired by key, its cells compared. */
#ifndef ONETWO_COMPARE_PAIR_H
#define ONETWO_COMPARE_PAIR_H

#include "compare/difference.h"
#include "compare/rules.h"
#include "store/catalog.h"

enum { BASELINE, RUN, FOLDERS };

struct shared_column {
	const struct column *column;
	int source[FOLDERS];
	struct tolerance tolerance;
};

struct pair {
	const struct table *table;
	struct catalog catalogs[FOLDERS];
	ARRAY(struct shared_column) columns; /* those in both files, without `match` */
};

/* Find the shared columns of two open catalogs, and tell the listener of the others. */
bool pair_align(struct pair *pair, const struct rules *rules,
	const struct compare_listener *listener, struct error *err);

bool pair_compare(struct pair *pair, const char *match, const struct compare_listener *listener,
	struct error *err);

void pair_free(struct pair *pair);

#endif
