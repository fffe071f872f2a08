/*
 * The one way into a result folder: lock it, finish what an earlier run left, take in logs and
 * folders, stage each game once, and swap. Until the swap the folder stays as it was.
 */
#ifndef ONETWO_STORE_TRANSACTION_H
#define ONETWO_STORE_TRANSACTION_H

#include "store/copies.h"
#include "store/folder.h"
#include "store/splice.h"

/* What becomes of the matches that the folder holds. */
enum earlier { EARLIER_GUARDED, EARLIER_KEPT, EARLIER_REPLACED };

struct transaction {
	struct folder folder;
	table_list *tables;
	int table_count;
	enum earlier mode;
	char *journal;              /* a folder of entries, from which a broken run goes on */
	struct stored_run *earlier; /* the folder as it is; NULL if it has no tables */
	struct error damage;        /* why `earlier` cannot be read whole, if so */
	bool keeps_earlier;
	ARRAY(struct stored_run *) runs; /* whose matches go in */
	ARRAY(struct copy *) copies;     /* after transaction_settle, by name */
	struct splice splice;            /* after transaction_stage */
};

/* Call transaction_end either way. */
bool transaction_begin(const char *path, table_list *tables, enum earlier mode,
	struct transaction *transaction, struct error *err);
/* Accepts a zeroed one. */
void transaction_end(struct transaction *transaction);

/* Take in a folder's matches. It may be the one that is written. */
bool transaction_add_run(struct transaction *transaction, const char *path, struct error *err);

/* Fill in an empty entry from an earlier run with its key, if intact. Safe on any thread. */
bool transaction_recall(const struct transaction *transaction, struct entry *entry);
/* Keep an entry that was just worked out. Safe on any thread. */
bool transaction_remember(
	const struct transaction *transaction, const struct entry *entry, struct error *err);
/* Take in an entry that was recalled or remembered. The paths are as in struct copy. */
void transaction_add_entry(struct transaction *transaction, const struct entry *entry,
	const char *origin, const char *place);

/* Decide which copies stay. What to make of those that do not is up to the caller. */
bool transaction_settle(struct transaction *transaction, struct error *err);

/*
 * Write the tables to the folder's stage, where the caller may add other files. If the splice then
 * keeps any matches, the stage holds only what is new, and the tables cannot be read there.
 */
bool transaction_stage(struct transaction *transaction, struct package *package, struct error *err);

/* Swap the stage in. `keeps`, unless NULL, says which files that are not the store's own stay. */
bool transaction_commit(
	const struct transaction *transaction, bool (*keeps)(const char *name), struct error *err);

#endif
