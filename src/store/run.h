/* A finished result folder of any release, read match by match to go into another. */
#ifndef ONETWO_STORE_RUN_H
#define ONETWO_STORE_RUN_H

#include "store/import.h"

/* The name of each failed match and then its log's path, each ending in NUL. */
#define RUN_FAILURES_FILE ".onetwo/failures"
/*
 * The same for every match, as a route from the folder: folders get passed on, and should not tell
 * of their maker's home. Here an archive counts as a folder, so that the log can be read.
 */
#define RUN_PLACES_FILE ".onetwo/places"

struct stored_run {
	struct import import;
	const char **origins, **places; /* for each match, its path in those two files; or NULL */
	struct buffer origin_texts, place_texts;
	char *real_path;
	bool has_grown; /* some table is longer than it was written */
};

/* As import_open. Call run_free either way. */
bool run_open(const char *path, table_list *tables, struct stored_run *run, struct error *err);
void run_free(struct stored_run *run);

/* The absolute path of a match's log, which the caller frees; NULL if it is unknown. */
char *run_place(const struct stored_run *run, int match);

/* False if a column was renamed: its cells and those of other matches would end up apart. */
bool run_check_columns(const struct stored_run *run, struct error *err);

/*
 * Fill in an empty entry, in this release's columns. It gets its key unless it was edited. Safe on
 * any thread.
 */
bool run_read(struct stored_run *run, struct entry *entry, struct error *err);

#endif
