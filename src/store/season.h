/* The matches that a folder already holds, which go in among those that are added to it. */
#ifndef ONETWO_STORE_SEASON_H
#define ONETWO_STORE_SEASON_H

#include "store/run.h"
#include "store/store.h"

/* A zeroed one is empty. */
struct season {
	struct stored_run run;
	struct match_names names;
	int next; /* the first that has not gone in */
};

enum addition { ADDITION_DONE, ADDITION_FAILED, ADDITION_CLASHED };

/* A folder without matches.csv is empty, unless it has other tables. Call season_free either way.
 */
bool season_open(const char *folder, struct season *season, struct error *err);
void season_free(struct season *season);

/*
 * Append the matches whose names come before the entry's, and then the entry. It clashes, and an
 * earlier match of its name stays in its place, unless it supersedes that.
 */
enum addition season_add(
	struct season *season, struct store *store, struct entry *entry, struct error *err);

/* Append the rest. */
bool season_finish(struct season *season, struct store *store, struct error *err);

#endif
