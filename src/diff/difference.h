/* One difference between two result folders, and who is told of it. */
#ifndef ONETWO_DIFF_DIFFERENCE_H
#define ONETWO_DIFF_DIFFERENCE_H

#include "store/csv/table.h"

enum change { CHANGE_CELL, CHANGE_MISSING, CHANGE_ADDED, CHANGES };

/* Its texts last only for the call that reports it. */
struct difference {
	enum change change;
	const char *match;           /* NULL: a table or column is missing as a whole */
	const struct table *table;   /* NULL: so is the match */
	const struct column *column; /* NULL: so is the row */
	const char *row;             /* "cycle 12, frame 14, side l"; may be empty */
	const char *old, *new;       /* of a cell */
	double distance;             /* between those; NAN unless both are numbers */
};

struct compare_listener {
	void *context;
	void (*difference)(void *context, const struct difference *difference);
	/* After the differences of the folders as a whole, with NULL, and after each match's. */
	void (*done)(void *context, const char *match);
	/* Something that is passed over, such as a column that the baseline lacks. */
	void (*note)(void *context, const char *text);
};

#endif
