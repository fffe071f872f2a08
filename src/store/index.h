/*
 * Where each match lies in a result folder: a digest of the tables' headers, and then the entries'
 * records in the tables' order. A checksum vouches for each entry, so an index that is missing,
 * damaged, out of date or of another release only costs time.
 */
#ifndef ONETWO_STORE_INDEX_H
#define ONETWO_STORE_INDEX_H

#include "store/csv/table.h"
#include "store/entry.h"

#define INDEX_FILE ".onetwo/index"

struct index {
	const char *folder;
	table_list *tables;
	int table_count;
	int count;         /* of records; 0 if the index is of no use */
	uint64_t *records; /* in the order of the files */
	uint64_t *offsets; /* for each record and for the end, where it lies in each table */
	int *by_match;     /* the records' places, in order of their first words */
};

void index_write_head(table_list *tables, FILE *file);

void index_open(const char *folder, table_list *tables, struct index *index);
void index_free(struct index *index);

/* The place of a match's record, or -1. */
int index_find(const struct index *index, const char *match);
const uint64_t *index_record(const struct index *index, int place);

/* Where the rows of that record start in a table. After the last record, the table's size. */
long long index_offset(const struct index *index, int place, int table);

/* Each is false unless the bytes lie as they were written, and is safe on any thread. */
bool index_read_part(const struct index *index, int place, int table, struct buffer *out);
/* This one fills in an empty entry. */
bool index_read(const struct index *index, struct entry *entry);

/* FOLDER/tracks/NAME.js, where NAME needs no escape in a URL or a script. The caller frees it. */
char *store_tracks_path(const char *folder, const char *match);

#endif
