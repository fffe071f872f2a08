/* Going through a result folder match by match, holding one match's rows at a time. */
#ifndef ONETWO_STORE_WALK_H
#define ONETWO_STORE_WALK_H

#include "store/admission.h"
#include "store/database.h"

struct walk {
	const char *folder;        /* where pages go; at first the result folder */
	struct rows matches;       /* all of matches.csv */
	int match;                 /* the current row of it */
	struct database *database; /* ask it in SQL only on the trunk's thread */
	struct walk_table *tables;
	struct error failure; /* for walk_close */
	bool is_branch;
};

/* Call walk_close whatever this returns. The walk points into itself: do not copy it. */
bool walk_open(const char *folder, table_list *tables, struct walk *walk, struct error *err);

/* A walk of its own that stands on one match, for another thread. Close it before the trunk. */
void walk_branch(const struct walk *trunk, int match, struct walk *branch);

/* The current match's rows of TABLE.csv, valid until the match changes. None if it is missing. */
const struct rows *walk_rows(struct walk *walk, const char *table);

/*
 * As database_select: on a branch over its match, and on the trunk over the whole folder. A failure
 * gives no rows, and goes to walk_close.
 */
void walk_select(struct walk *walk, const char *sql, const char *const *texts, struct rows *rows);

/* What the current match is evidence for. */
struct admission walk_admission(struct walk *walk);

/* False if a table was unreadable, or a table or column was asked for that does not exist. */
bool walk_close(struct walk *walk, struct error *err);

#endif
