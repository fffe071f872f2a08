/* Any CSV file with `match` and `frame`; or rows of decisions.csv, for their advice. */
#ifndef ONETWO_DRILL_MOMENT_FILE_H
#define ONETWO_DRILL_MOMENT_FILE_H

#include "base/array.h"
#include "base/error.h"
#include "drill/advice.h"
#include "drill/run_log.h"

struct moment_row {
	char *match;
	int frame;
	long line;
	struct mishap mishap;
	struct advice advice;
	const char *misfit; /* why it cannot be played, or NULL */
	struct run_log log; /* it has no path unless the moment is to be played */
};

struct moment_file {
	ARRAY(struct moment_row) rows; /* in order of match and frame; each moment once */
	int without_advice;      /* rows that are not among them, since his own kick was best */
	long unknown_fault_line; /* the first with a fault that no drill can look for, or 0 */
};

/* Call moment_file_free either way. */
bool moment_file_read(
	const char *path, bool for_advice, struct moment_file *file, struct error *err);
void moment_file_free(struct moment_file *file);

/* The first row of that match, or NULL. */
struct moment_row *moment_file_find(const struct moment_file *file, const char *match);

#endif
