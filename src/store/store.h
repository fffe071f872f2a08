/*
 * The tables of a result folder as they are written, and the rows that need not be worked out
 * again. Those come from the folder's own tables, through an index of where each match's rows
 * lie, or from a journal that an unfinished run left behind. A checksum vouches for either, so
 * nothing here needs to survive a crash, or be readable by another build.
 */
#ifndef ONETWO_STORE_STORE_H
#define ONETWO_STORE_STORE_H

#include <stdint.h>

#include "base/buffer.h"
#include "store/folder.h"

/* What one match adds to each table. */
struct entry {
	uint64_t key;        /* of all that the rows depend on; 0 if they are never to be reused */
	struct buffer *rows; /* CSV text, for each of tables_at() */
};

void entry_init(struct entry *entry, uint64_t key);
void entry_free(struct entry *entry);

struct store;

/* Start each table in the folder's stage, with its header. NULL on failure. */
struct store *store_open(const struct folder *folder, struct error *err);

/* Fill in an empty entry's rows from an earlier run, if they are intact. Safe on any thread. */
bool store_recall(const struct store *store, struct entry *entry);

/* Put the entry in the journal. Safe on any thread. */
bool store_remember(const struct store *store, const struct entry *entry, struct error *err);

/* Add the entry to the staged tables. */
bool store_append(struct store *store, const struct entry *entry, struct error *err);

/* Finish the staged tables and their index. Accepts NULL. */
bool store_close(struct store *store, struct error *err);

/* Once the folder is committed, its tables hold all that the journal does. */
bool store_drop_journal(const struct folder *folder, struct error *err);

#endif
