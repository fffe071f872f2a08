/*
 * A result folder as it is written, and the entries that need not be worked out again. Those come
 * from the folder's own files, through its index, or from a journal that an unfinished run left
 * behind. A checksum vouches for either, so neither needs to survive a crash.
 */
#ifndef ONETWO_STORE_STORE_H
#define ONETWO_STORE_STORE_H

#include "store/folder.h"
#include "store/index.h"
#include "store/package.h"

struct store;

/* Start each table in the folder's stage, with its header. NULL on failure. */
struct store *store_open(const struct folder *folder, struct error *err);

/* Fill in an empty entry from an earlier run with its key, if intact. Safe on any thread. */
bool store_recall(const struct store *store, struct entry *entry);

/* Put the entry in the journal. Safe on any thread. */
bool store_remember(const struct store *store, struct entry *entry, struct error *err);

/* Add the entry to the stage. */
bool store_append(struct store *store, struct entry *entry, struct error *err);

/* Finish the staged tables and their index, and note their sizes in `package`. Accepts NULL. */
bool store_close(struct store *store, struct package *package, struct error *err);

/* Once the folder is committed, its tables hold all that the journal does. */
bool store_drop_journal(const struct folder *folder, struct error *err);

#endif
