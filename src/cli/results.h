/* A result folder on the command line: from the options that shape it to its summary. */
#ifndef ONETWO_CLI_RESULTS_H
#define ONETWO_CLI_RESULTS_H

#include "cli/options.h"
#include "store/transaction.h"

/* It points into itself: do not copy it. */
struct results {
	const char *path;
	bool no_plots, replaces, adds;
	int plot_format, match_plots, threads;
	struct option_spec options[7];
	struct package package;  /* for the caller to fill in */
	struct buffer standards; /* likewise; empty for the built-in ones */
	struct transaction transaction;
	int reused;              /* matches that were not analysed again */
	const char *how_to_keep; /* said when earlier matches would go */
};

/* Set the defaults and make the option list, for a command line to include. */
void results_init(struct results *results);

/* Keep the standards of a model file, if it has its own, for the folder. `path` may be NULL. */
bool results_take_standards(struct results *results, const char *path, struct error *err);

/* Begin the transaction. */
bool results_open(struct results *results, struct error *err);

/*
 * If all that is to go in is `complete`: write tables, plots and report, swap them in and print the
 * summary. Otherwise say `err`. Either way this releases `results` and returns the exit status.
 */
int results_finish(struct results *results, bool complete, struct error *err);

/* Refuse to join tables whose options differ, or whose models do within one release. */
bool results_check_alike(const char *first, const struct package *a, const char *second,
	const struct package *b, struct error *err);

/* Warn if two folders' options or models differ. False if one's description cannot be read. */
bool results_warn_if_unlike(const char *first, const char *second, struct error *err);

#endif
