/* What one match adds to a result folder. */
#ifndef ONETWO_STORE_ENTRY_H
#define ONETWO_STORE_ENTRY_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base/buffer.h"

struct entry {
	const char *match; /* not its own */
	uint64_t key;      /* of all that it depends on; 0 if it is never to be reused */
	int tables;
	bool is_in_place; /* it was recalled from the folder, where it lies as it was written */
	struct buffer
		*parts; /* CSV text for each of this release's tables, then the viewer's file */
};

void entry_init(struct entry *entry, int tables, const char *match, uint64_t key);
void entry_clear(struct entry *entry);
void entry_free(struct entry *entry);

/* A record describes an entry in these words, and then in the size and the digest of each part. */
enum { RECORD_MATCH, RECORD_KEY, RECORD_CHECKSUM, RECORD_PARTS };

static inline uint64_t record_part_size(const uint64_t *record, int part)
{
	return record[RECORD_PARTS + 2 * part];
}

size_t entry_record_size(int tables);
void entry_write_record(const struct entry *entry, FILE *file);

/*
 * Append a part to `out` from that place in a file. False unless it is what the record describes.
 */
bool record_read_part(
	const uint64_t *record, int part, int file, uint64_t offset, struct buffer *out);

/* Whether a record of that many tables is undamaged, and is that match's. */
bool record_is_intact(const uint64_t *record, int tables, const char *match);

/* Whether the parts are what the record describes. */
bool entry_is_intact(const struct entry *entry, const uint64_t *record);

/* As a file of its own in `folder`. The checksum vouches for it, so it need not survive a crash. */
bool entry_save(const struct entry *entry, const char *folder);
/* Fill in an empty entry, if one of its name and key is there and intact. */
bool entry_load(struct entry *entry, const char *folder);

#endif
