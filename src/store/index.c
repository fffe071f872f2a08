#include "store/index.h"

#include <ctype.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "base/digest.h"
#include "base/file.h"
#include "base/memory.h"
#include "store/csv/row.h"
#include "store/package.h"

enum { LONGEST_STEM = 120 };
enum { LAYOUT = 2 }; /* of the records */

char *store_tracks_path(const char *folder, const char *match)
{
	char stem[LONGEST_STEM + 1];

	snprintf(stem, sizeof stem, "%s", match);
	for (char *letter = stem; *letter; letter++)
		if (!isalnum((unsigned char)*letter) && *letter != '-')
			*letter = '_';
	if (strcmp(stem, match) == 0)
		return memory_format("%s/tracks/%s.js", folder, stem);
	return memory_format(
		"%s/tracks/%s~%016" PRIx64 ".js", folder, stem, package_match_word(match));
}

/* Also gives each header's size, unless `sizes` is NULL. */
static uint64_t digest_headers(table_list *tables, uint64_t *sizes)
{
	uint64_t digest = LAYOUT;

	for (int i = 0; tables(i); i++) {
		struct buffer header = { 0 };

		row_write_header(tables(i), &header);
		digest_text(tables(i)->name, &digest);
		digest_text(header.text, &digest);
		if (sizes)
			sizes[i] = header.size;
		free(header.text);
	}
	return digest;
}

void index_write_head(table_list *tables, FILE *file)
{
	fwrite(&(uint64_t){ digest_headers(tables, NULL) }, sizeof(uint64_t), 1, file);
}

const uint64_t *index_record(const struct index *index, int place)
{
	return index->records +
		(size_t)place * entry_record_size(index->table_count) / sizeof(uint64_t);
}

long long index_offset(const struct index *index, int place, int table)
{
	return (long long)
		index->offsets[(size_t)place * (size_t)index->table_count + (size_t)table];
}

static int compare_places(const void *a, const void *b, void *index)
{
	return digest_compare(
		index_record(index, *(const int *)a), index_record(index, *(const int *)b));
}

void index_open(const char *folder, table_list *tables, struct index *index)
{
	char *path = memory_format("%s/%s", folder, INDEX_FILE);
	FILE *file = file_open_regular(path);
	int count = table_count(tables);
	size_t size = entry_record_size(count),
	       most = file ? (size_t)file_size(path) / size % INT_MAX : 0;
	uint64_t head;

	*index = (struct index){ folder, tables, count, .records = memory_zeroed(most, size),
		.offsets = MEMORY_NEW(uint64_t, (most + 1) * (size_t)count),
		.by_match = MEMORY_NEW(int, most) };
	if (file && fread(&head, sizeof head, 1, file) == 1 &&
		head == digest_headers(tables, index->offsets))
		index->count = (int)fread(index->records, size, most, file);
	uint64_t *offset = index->offsets;

	for (int place = 0; place < index->count; place++) {
		const uint64_t *record = index_record(index, place);

		index->by_match[place] = place;
		for (int i = 0; i < count; i++, offset++)
			offset[count] = *offset + record_part_size(record, i);
	}
	qsort_r(index->by_match, (size_t)index->count, sizeof(int), compare_places, index);
	if (file)
		fclose(file);
	free(path);
}

void index_free(struct index *index)
{
	free(index->records);
	free(index->offsets);
	free(index->by_match);
}

int index_find(const struct index *index, const char *match)
{
	uint64_t word = package_match_word(match);

	for (int low = 0, high = index->count; low < high;) {
		int middle = low + (high - low) / 2;
		const uint64_t *record = index_record(index, index->by_match[middle]);

		if (record[RECORD_MATCH] == word)
			return record_is_intact(record, index->table_count, match)
				? index->by_match[middle]
				: -1;
		if (record[RECORD_MATCH] < word)
			low = middle + 1;
		else
			high = middle;
	}
	return -1;
}

/*
 * Takes `path` over. The file is closed at once: hundreds of shards would use up the descriptors.
 */
static bool read_from(
	char *path, const uint64_t *record, int part, long long offset, struct buffer *out)
{
	int file =
		record_part_size(record, part) ? open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC) : -1;
	bool found = record_read_part(record, part, file, (uint64_t)offset, out);

	if (file >= 0)
		close(file);
	free(path);
	return found;
}

bool index_read_part(const struct index *index, int place, int table, struct buffer *out)
{
	return read_from(table_path(index->tables(table), index->folder),
		index_record(index, place), table, index_offset(index, place, table), out);
}

bool index_read(const struct index *index, struct entry *entry)
{
	int place = index_find(index, entry->match);
	bool found = place >= 0;

	for (int i = 0; found && i < entry->tables; i++)
		found = index_read_part(index, place, i, &entry->parts[i]);
	found = found &&
		read_from(store_tracks_path(index->folder, entry->match),
			index_record(index, place), entry->tables, 0, &entry->parts[entry->tables]);
	if (!found)
		entry_clear(entry);
	return found;
}
