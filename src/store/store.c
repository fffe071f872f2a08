#include "store/store.h"

#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "csv/row.h"
#include "table/tables.h"

/*
 * A record is an array of words: key, checksum, and the size of the rows in each table. The index
 * is the records in the tables' order; a journal file is one record and then its rows.
 */
enum { KEY, CHECKSUM, SIZES };

static const char INDEX[] = ".onetwo/index", JOURNAL[] = "journal";

struct output {
	char *path;
	FILE *file;
};

struct store {
	const struct folder *folder;
	int tables;
	struct output *outputs; /* the staged tables, then the staged index */
	int *old_tables;        /* descriptors; -1 where missing */
	/* The old index in order of key. Each record is followed by its rows' offsets. */
	uint64_t *old_records;
	size_t old_count;
};

void entry_init(struct entry *entry, uint64_t key)
{
	*entry = (struct entry){ key, MEMORY_NEW(struct buffer, tables_count()) };
}

void entry_free(struct entry *entry)
{
	for (int i = 0; i < tables_count(); i++)
		free(entry->rows[i].text);
	free(entry->rows);
}

static size_t record_size(const struct store *store)
{
	return (size_t)(SIZES + store->tables) * sizeof(uint64_t);
}

static size_t old_record_size(const struct store *store)
{
	return record_size(store) + (size_t)store->tables * sizeof(uint64_t);
}

static uint64_t checksum_of(const struct store *store, const struct entry *entry)
{
	uLong sum = crc32_z(0, (const Bytef *)&entry->key, sizeof entry->key);

	for (int i = 0; i < store->tables; i++)
		if (entry->rows[i].size)
			sum = crc32_z(sum, (const Bytef *)entry->rows[i].text, entry->rows[i].size);
	return sum;
}

static void write_record(const struct store *store, const struct entry *entry, FILE *file)
{
	const uint64_t head[SIZES] = { [KEY] = entry->key, [CHECKSUM] = checksum_of(store, entry) };

	fwrite(head, sizeof head, 1, file);
	for (int i = 0; i < store->tables; i++)
		fwrite(&(uint64_t){ entry->rows[i].size }, sizeof(uint64_t), 1, file);
}

static int compare_keys(const void *a, const void *b)
{
	uint64_t left = *(const uint64_t *)a, right = *(const uint64_t *)b;

	return (left > right) - (left < right);
}

/* `offsets` come in as those of each table's first row. */
static void read_old_index(struct store *store, uint64_t *offsets)
{
	char *path = memory_format("%s/%s", store->folder->path, INDEX);
	FILE *file = fopen(path, "re");
	struct stat status;
	size_t most = file && fstat(fileno(file), &status) == 0
		? (size_t)status.st_size / record_size(store)
		: 0;
	uint64_t *record = store->old_records = memory_zeroed(most, old_record_size(store));

	while (store->old_count < most && fread(record, record_size(store), 1, file) == 1) {
		for (int i = 0; i < store->tables; i++) {
			record[SIZES + store->tables + i] = offsets[i];
			offsets[i] += record[SIZES + i];
		}
		record += old_record_size(store) / sizeof *record;
		store->old_count++;
	}
	qsort(store->old_records, store->old_count, old_record_size(store), compare_keys);
	if (file)
		fclose(file);
	free(path);
}

static bool start_output(struct output *output, const char *head, struct error *err)
{
	output->file = fopen(output->path, "we");
	return (output->file && fputs(head, output->file) >= 0) ||
		error_system(err, output->path, "write");
}

static bool make_subfolder(const char *parent, const char *name, struct error *err)
{
	char *path = memory_format("%s/%s", parent, name);
	bool made = file_make_folder(path, err);

	free(path);
	return made;
}

struct store *store_open(const struct folder *folder, struct error *err)
{
	struct store *store = MEMORY_NEW(struct store, 1);
	int tables = tables_count();
	uint64_t *offsets = MEMORY_NEW(uint64_t, tables);

	*store = (struct store){ .folder = folder,
		.tables = tables,
		.outputs = MEMORY_NEW(struct output, tables + 1),
		.old_tables = MEMORY_NEW(int, tables) };
	store->outputs[tables].path = memory_format("%s/%s", folder->stage, INDEX);
	bool fine = make_subfolder(folder->own, JOURNAL, err) &&
		make_subfolder(folder->stage, ".onetwo", err) &&
		start_output(&store->outputs[tables], "", err);
	for (int i = 0; i < tables; i++) {
		char *old = table_path(tables_at(i), folder->path);
		struct buffer header = { 0 };

		row_write_header(tables_at(i), &header);
		offsets[i] = header.size;
		store->old_tables[i] = open(old, O_RDONLY | O_CLOEXEC);
		store->outputs[i].path = table_path(tables_at(i), folder->stage);
		fine = fine && start_output(&store->outputs[i], header.text, err);
		free(header.text);
		free(old);
	}
	read_old_index(store, offsets);
	free(offsets);
	if (fine)
		return store;
	store_close(store, &(struct error){ "" });
	return NULL;
}

static bool read_rows(int file, uint64_t offset, uint64_t size, struct buffer *rows)
{
	struct stat status;

	rows->size = 0;
	return fstat(file, &status) == 0 && size <= (uint64_t)status.st_size &&
		pread(file, buffer_extend(rows, size), size, (off_t)offset) == (ssize_t)size;
}

static bool recall_from_tables(const struct store *store, struct entry *entry)
{
	const uint64_t *record = bsearch(&entry->key, store->old_records, store->old_count,
		old_record_size(store), compare_keys);
	bool found = record != NULL;

	for (int i = 0; found && i < store->tables; i++)
		found = read_rows(store->old_tables[i], record[SIZES + store->tables + i],
			record[SIZES + i], &entry->rows[i]);
	return found && record[CHECKSUM] == checksum_of(store, entry);
}

static char *journal_path(const struct store *store, uint64_t key)
{
	return memory_format("%s/%s/%016" PRIx64, store->folder->own, JOURNAL, key);
}

static bool recall_from_journal(const struct store *store, struct entry *entry)
{
	char *path = journal_path(store, entry->key);
	int file = open(path, O_RDONLY | O_CLOEXEC);
	uint64_t offset = record_size(store);
	uint64_t *record = memory_zeroed(1, offset);
	bool found = file >= 0 && read(file, record, offset) == (ssize_t)offset;

	for (int i = 0; found && i < store->tables; i++) {
		found = read_rows(file, offset, record[SIZES + i], &entry->rows[i]);
		offset += record[SIZES + i];
	}
	found = found && record[CHECKSUM] == checksum_of(store, entry);
	if (file >= 0)
		close(file);
	free(record);
	free(path);
	return found;
}

bool store_recall(const struct store *store, struct entry *entry)
{
	if (entry->key && (recall_from_tables(store, entry) || recall_from_journal(store, entry)))
		return true;
	for (int i = 0; i < store->tables; i++)
		entry->rows[i].size = 0;
	return false;
}

static bool write_rows(const struct buffer *rows, FILE *file)
{
	return !rows->size || fwrite(rows->text, rows->size, 1, file) == 1;
}

bool store_remember(const struct store *store, const struct entry *entry, struct error *err)
{
	if (!entry->key)
		return true;
	char *path = journal_path(store, entry->key);
	FILE *file = fopen(path, "we");
	if (file) {
		write_record(store, entry, file);
		for (int i = 0; i < store->tables; i++)
			write_rows(&entry->rows[i], file);
	}
	bool written = file ? file_close(file, store->folder->path, err)
			    : error_system(err, store->folder->path, "write");
	if (!written)
		unlink(path);
	free(path);
	return written;
}

bool store_append(struct store *store, const struct entry *entry, struct error *err)
{
	for (int i = 0; i < store->tables; i++)
		if (!write_rows(&entry->rows[i], store->outputs[i].file))
			return error_system(err, store->folder->path, "write");
	write_record(store, entry, store->outputs[store->tables].file);
	return true;
}

bool store_close(struct store *store, struct error *err)
{
	bool fine = true;

	if (!store)
		return true;
	for (int i = 0; i <= store->tables; i++) {
		struct output *output = &store->outputs[i];

		if (output->file && !file_close(output->file, store->folder->path, err))
			fine = false;
		if (i < store->tables && store->old_tables[i] >= 0)
			close(store->old_tables[i]);
		free(output->path);
	}
	free(store->outputs);
	free(store->old_tables);
	free(store->old_records);
	free(store);
	return fine;
}

bool store_drop_journal(const struct folder *folder, struct error *err)
{
	char *path = memory_format("%s/%s", folder->own, JOURNAL);
	bool removed = file_remove_tree(path, err);

	free(path);
	return removed;
}
