/* What a comparison lets pass: each column's tolerance, unless the user says otherwise. */
#ifndef ONETWO_DIFF_RULES_H
#define ONETWO_DIFF_RULES_H

#include "base/error.h"
#include "store/csv/table.h"

struct tolerance {
	double amount;
	bool relative; /* `amount` is a share of the baseline's value */
	bool ignored;
};

struct rule {
	char *pattern; /* TABLE, COLUMN or TABLE.COLUMN, with the shell's wildcards */
	struct tolerance tolerance;
};

/* A zeroed one gives the defaults. Of the rules that fit a column, the last one counts. */
struct rules {
	ARRAY(struct rule) list;
};

/* "PATTERN=0.5" or "PATTERN=2%". False if it is neither. */
bool rules_add_tolerance(struct rules *rules, const char *text);
void rules_add_ignored(struct rules *rules, const char *pattern);
void rules_free(struct rules *rules);

/* Fails if a pattern fits no column at all, as after a slip of the keys. */
bool rules_check(const struct rules *rules, struct error *err);

struct tolerance rules_for(
	const struct rules *rules, const struct table *table, const struct column *column);

/* Whether not even the table's rows are to be counted. */
bool rules_skip_table(const struct rules *rules, const struct table *table);

bool tolerance_allows(struct tolerance tolerance, double old, double new);

#endif
