#include "store/splice.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/source.h"

/* The tables of about thirty games. */
enum { MOST_BYTES_FOR_ORDER = 16 << 20 };

void splice_mark_written(const char *folder)
{
	char *path = memory_format("%s/%s", folder, INDEX_FILE);

	utimensat(AT_FDCWD, path, NULL, 0); /* without it the next run only checks more */
	free(path);
}

static bool is_later(struct timespec a, struct timespec b)
{
	return a.tv_sec != b.tv_sec ? a.tv_sec > b.tv_sec : a.tv_nsec > b.tv_nsec;
}

/* A table that has a second name, as in a backup made of links, must not change in place. */
static bool can_change_in_place(const struct import *import, bool *may_be_edited)
{
	char *path = memory_format("%s/%s", import->folder, INDEX_FILE);
	struct stat index, table;
	bool can = import_is_as_indexed(import) &&
		import->written.tables.count == import->schema.tables.count &&
		stat(path, &index) == 0;

	for (int i = 0; can && i < import->schema.tables.count; i++) {
		const char *file = import->sources[i].path;

		can = lstat(file, &table) == 0 && S_ISREG(table.st_mode) && table.st_nlink == 1 &&
			access(file, W_OK) == 0 &&
			table.st_size == import->written.tables.items[i].bytes;
		*may_be_edited |= can && is_later(table.st_mtim, index.st_mtim);
	}
	free(path);
	return can;
}

static bool lies_in(const struct stored_run *run, const struct copy *copy)
{
	for (const struct copy *twin = copy->twin; twin; twin = twin->twin)
		if (twin->standing == STANDING_MERGED)
			return false;
	return copy->run ? copy->run == run : copy->is_in_place;
}

static long long bytes_between(const struct index *index, int first, int end)
{
	long long bytes = 0;

	for (int i = 0; i < index->table_count; i++)
		bytes += index_offset(index, end, i) - index_offset(index, first, i);
	return bytes;
}

/* How many records at the start lie just where a folder in order of name would have them. */
static int count_in_order(struct copy *const *copies, int count, struct copy *const *lying)
{
	int place = 0;

	for (int i = 0; i < count; i++)
		if (copy_stays(copies[i]) && lying[place++] != copies[i])
			return place - 1;
	return place;
}

/* Also takes the lines of the records that go off those of the tables. */
static bool check_rows(const struct index *index, int first, struct splice *splice)
{
	struct buffer rows = { 0 };
	bool fine = true;

	for (int place = first; fine && place < index->count; place++)
		for (int i = 0; fine && i < index->table_count; i++) {
			rows.size = 0;
			fine = index_read_part(index, place, i, &rows);
			if (place >= splice->count)
				splice->lines[i] -= (long long)span_count(
					(struct span){ rows.text, rows.size }, '\n');
		}
	free(rows.text);
	return fine;
}

struct splice splice_plan(
	const struct stored_run *run, struct copy *const *copies, int count, bool may_append)
{
	const struct index *index = &run->import.index;
	bool may_be_edited = false;

	if (!can_change_in_place(&run->import, &may_be_edited))
		return (struct splice){ 0 };
	struct splice splice = { run, 0, MEMORY_NEW(long long, index->table_count) };
	struct copy **lying = MEMORY_NEW(struct copy *, index->count + 1); /* at each record */

	for (int i = 0; i < count; i++) {
		int place = copy_stays(copies[i]) && lies_in(run, copies[i])
			? index_find(index, copies[i]->name)
			: -1;

		if (place >= 0)
			lying[place] = copies[i];
	}
	while (lying[splice.count])
		splice.count++;
	int in_order = count_in_order(copies, count, lying);

	if (!may_append || bytes_between(index, in_order, splice.count) <= MOST_BYTES_FOR_ORDER)
		splice.count = in_order;
	for (int i = 0; i < index->table_count; i++)
		splice.lines[i] = run->import.written.tables.items[i].lines;
	if (splice.count && !check_rows(index, may_be_edited ? 0 : splice.count, &splice))
		splice.count = 0;
	for (int i = 0; i < splice.count && lying[i]; i++)
		lying[i]->is_kept = true;
	free(lying);
	return splice;
}

void splice_free(struct splice *splice)
{
	free(splice->lines);
}
