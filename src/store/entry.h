/* What one match adds to a result folder. */
#ifndef ONETWO_STORE_ENTRY_H
#define ONETWO_STORE_ENTRY_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base/buffer.h"

struct entry {
	const char *match;    /* not its own */
	uint64_t key;         /* of all that it depends on; 0 if it is never to be reused */
	struct buffer *rows;  /* CSV text, for each of tables_at() */
	struct buffer tracks; /* the viewer's file; empty if there is none */
};

void entry_init(struct entry *entry, const char *match, uint64_t key);
void entry_clear(struct entry *entry);
void entry_free(struct entry *entry);

/* The rows for each table, and then the tracks. */
int entry_part_count(void);
struct buffer *entry_part(struct entry *entry, int part);

/* Whether the rows are the same. */
bool entry_agrees(const struct entry *a, const struct entry *b);

/* Whether it is the same game as `earlier`, and no less of it. Any entry betters a failed one. */
bool entry_supersedes(const struct entry *entry, const struct entry *earlier);

/* A record describes an entry in these words, and then in the size of each part. */
enum { RECORD_MATCH, RECORD_KEY, RECORD_CHECKSUM, RECORD_SIZES };

size_t entry_record_size(void);
uint64_t entry_match_word(const char *match);
void entry_write_record(struct entry *entry, FILE *file);

/* Read a part from that place in a file. */
bool entry_read_part(
	struct entry *entry, int part, const uint64_t *record, int file, uint64_t offset);

/* Whether the parts are what the record describes. */
bool entry_is_intact(struct entry *entry, const uint64_t *record);

#endif
