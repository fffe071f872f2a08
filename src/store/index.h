/*
 * Where each match lies in a result folder: a digest of the tables' headers, and then the entries'
 * records in the tables' order. A checksum vouches for each entry, so an index that is missing,
 * damaged, out of date or of another release only costs time.
 */
#ifndef ONETWO_STORE_INDEX_H
#define ONETWO_STORE_INDEX_H

#include "store/entry.h"

#define INDEX_FILE ".onetwo/index"

struct index {
	const char *folder;
	uint64_t *records; /* by match; each is followed by its parts' offsets */
	size_t count;
};

void index_write_head(FILE *file);

void index_open(const char *folder, struct index *index);
void index_free(struct index *index);

/* 0 if it has none. */
uint64_t index_key(const struct index *index, const char *match);

/* Where the match's rows start in the file of tables_at(table); -1 if the index lacks the match. */
long long index_offset(const struct index *index, const char *match, int table);

/* Fill in an empty entry, key and all, if it is intact. Safe on any thread. */
bool index_read(const struct index *index, struct entry *entry);

/* Whether the entry is as it was written. */
bool index_vouches_for(const struct index *index, struct entry *entry);

/* FOLDER/tracks/NAME.js, where NAME needs no escape in a URL or a script. The caller frees it. */
char *store_tracks_path(const char *folder, const char *match);

#endif
