/* What `onetwo explain` reads: a log, or a match of a result folder and if possible its log. */
#ifndef ONETWO_CLI_EXPLAIN_SOURCE_H
#define ONETWO_CLI_EXPLAIN_SOURCE_H

#include "cli/settings.h"
#include "store/run.h"
#include "words/explain_rows.h"

bool explain_source_is_results(const char *path);

/* The row of matches.csv. `name` may be NULL if there is only one, and may end as a log's does. */
bool explain_source_find(
	const struct stored_run *run, const char *name, int *row, struct error *err);

/*
 * Read the match's log from where it was analysed. False, with the reason, if that would not give
 * the folder's rows again. The caller calls match_free either way.
 */
bool explain_source_reread(const struct stored_run *run, int row, const struct settings *settings,
	struct match *match, struct error *why);

/* As inputs_read_one. With a name, the path may hold other logs too. */
enum exit_status explain_source_read(const char *path, const char *name, struct match *match);

/* Fill in zeroed tables, in either way. The caller frees them whatever happens. */
void explain_source_analysed(const struct analysis *analysis, struct explain_tables *tables);
bool explain_source_stored(
	struct stored_run *run, int row, struct explain_tables *tables, struct error *err);
void explain_source_free(struct explain_tables *tables);

#endif
