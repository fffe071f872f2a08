/* The verdict on two runs, as `ab` and `play` ask for it and print it. */
#ifndef ONETWO_CLI_VERDICT_H
#define ONETWO_CLI_VERDICT_H

#include "base/array.h"
#include "cli/options.h"

/* It points into itself: do not copy it. */
struct verdict {
	/* For the caller to fill in: A's and then B's. */
	const char *folders[2], *teams[2];
	/* For a command line to include. They set the fields below. */
	struct option_spec options[8];
	ARRAY(const char *) gates, testing;
	double alpha, gain;
	bool pools, prints_all;
};

void verdict_init(struct verdict *verdict);
void verdict_free(struct verdict *verdict);

/*
 * Whether the games so far pass or fail B, or show that the runs cannot be compared. It prints
 * nothing.
 */
bool verdict_is_reached(const struct verdict *verdict);

/* Print it, write its files into `output` unless that is NULL, and return the exit status. */
int verdict_tell(const struct verdict *verdict, const char *output);

#endif
