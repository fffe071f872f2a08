#include "store/entry.h"

#include <fcntl.h>
#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/digest.h"
#include "base/file.h"
#include "base/memory.h"
#include "store/package.h"

void entry_init(struct entry *entry, int tables, const char *match, uint64_t key)
{
	*entry = (struct entry){ match, key, tables,
		.parts = MEMORY_NEW(struct buffer, tables + 1) };
}

void entry_clear(struct entry *entry)
{
	for (int i = 0; i <= entry->tables; i++) {
		free(entry->parts[i].text);
		entry->parts[i] = (struct buffer){ 0 };
	}
}

void entry_free(struct entry *entry)
{
	entry_clear(entry);
	free(entry->parts);
}

size_t entry_record_size(int tables)
{
	return (size_t)(RECORD_PARTS + 2 * (tables + 1)) * sizeof(uint64_t);
}

static uint64_t digest_of(const char *bytes, size_t size)
{
	uint64_t digest = 0;

	digest_bytes(bytes, size, &digest);
	return digest;
}

static uint64_t checksum_of(const uint64_t *record, int tables, const char *match)
{
	uint64_t checksum = record[RECORD_KEY];

	digest_text(match, &checksum);
	for (int i = 0; i < 2 * (tables + 1); i++)
		digest_word(record[RECORD_PARTS + i], &checksum);
	return checksum;
}

/* The caller frees it. */
static uint64_t *record_of(const struct entry *entry, uint64_t key)
{
	uint64_t *record = memory_zeroed(1, entry_record_size(entry->tables));

	record[RECORD_MATCH] = package_match_word(entry->match);
	record[RECORD_KEY] = key;
	for (int i = 0; i <= entry->tables; i++) {
		record[RECORD_PARTS + 2 * i] = entry->parts[i].size;
		record[RECORD_PARTS + 2 * i + 1] =
			digest_of(entry->parts[i].text, entry->parts[i].size);
	}
	record[RECORD_CHECKSUM] = checksum_of(record, entry->tables, entry->match);
	return record;
}

void entry_write_record(const struct entry *entry, FILE *file)
{
	uint64_t *record = record_of(entry, entry->key);

	fwrite(record, entry_record_size(entry->tables), 1, file);
	free(record);
}

bool record_read_part(
	const uint64_t *record, int part, int file, uint64_t offset, struct buffer *out)
{
	uint64_t size = record_part_size(record, part);
	struct stat status;

	if (size == 0)
		return true;
	if (fstat(file, &status) != 0 || size > (uint64_t)status.st_size)
		return false;
	char *bytes = buffer_extend(out, size);

	return pread(file, bytes, size, (off_t)offset) == (ssize_t)size &&
		digest_of(bytes, size) == record[RECORD_PARTS + 2 * part + 1];
}

bool record_is_intact(const uint64_t *record, int tables, const char *match)
{
	return record[RECORD_CHECKSUM] == checksum_of(record, tables, match);
}

bool entry_is_intact(const struct entry *entry, const uint64_t *record)
{
	uint64_t *own = record_of(entry, record[RECORD_KEY]);
	bool is_same = own[RECORD_CHECKSUM] == record[RECORD_CHECKSUM];

	free(own);
	return is_same;
}

static char *path_of(const struct entry *entry, const char *folder)
{
	return memory_format("%s/%016" PRIx64, folder, package_match_word(entry->match));
}

bool entry_save(const struct entry *entry, const char *folder)
{
	char *path = path_of(entry, folder);
	FILE *file = fopen(path, "we");

	free(path);
	if (!file)
		return false;
	entry_write_record(entry, file);
	for (int i = 0; i <= entry->tables; i++)
		if (entry->parts[i].size)
			fwrite(entry->parts[i].text, entry->parts[i].size, 1, file);
	return file_close(file, folder, &(struct error){ "" });
}

bool entry_load(struct entry *entry, const char *folder)
{
	char *path = path_of(entry, folder);
	int file = open(path, O_RDONLY | O_CLOEXEC);
	uint64_t offset = entry_record_size(entry->tables);
	uint64_t *record = memory_zeroed(1, offset);
	bool found = file >= 0 && read(file, record, offset) == (ssize_t)offset &&
		record[RECORD_KEY] == entry->key &&
		record_is_intact(record, entry->tables, entry->match);

	for (int i = 0; found && i <= entry->tables; i++) {
		found = record_read_part(record, i, file, offset, &entry->parts[i]);
		offset += record_part_size(record, i);
	}
	if (!found)
		entry_clear(entry);
	if (file >= 0)
		close(file);
	free(record);
	free(path);
	return found;
}
