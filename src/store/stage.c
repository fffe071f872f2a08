#include "store/stage.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/span.h"
#include "store/csv/row.h"
#include "store/index.h"

static bool fail(const struct stage *stage, struct error *err)
{
	return error_system(err, stage->folder->path, "write");
}

/* Takes `path` over. */
static FILE *create(char *path, struct error *err)
{
	FILE *file = file_make_parents(path, err) ? fopen(path, "we") : NULL;

	free(path);
	return file;
}

bool stage_add_rows(struct stage *stage, int table, const struct buffer *rows, struct error *err)
{
	struct schema_table *size = &stage->layout->tables.items[table];

	size->bytes += (long long)rows->size;
	size->lines += (long long)span_count((struct span){ rows->text, rows->size }, '\n');
	return !rows->size || fwrite(rows->text, rows->size, 1, stage->files[table]) == 1 ||
		fail(stage, err);
}

static bool start_table(struct stage *stage, int place, struct error *err)
{
	const struct schema_table *table = &stage->layout->tables.items[place];
	struct buffer header = { 0 };

	ARRAY_EACH (field, &table->fields) {
		row_write_text(field->name, &header);
		buffer_puts(&header, field == ARRAY_LAST(&table->fields) ? "\n" : ",");
	}
	stage->files[place] = create(schema_path(table, stage->folder->stage), err);
	bool fine =
		stage->files[place] ? stage_add_rows(stage, place, &header, err) : fail(stage, err);

	free(header.text);
	return fine;
}

static bool continue_table(
	struct stage *stage, int place, const struct splice *splice, struct error *err)
{
	struct schema_table *table = &stage->layout->tables.items[place];
	char *name = memory_format("%s.csv", table->name);

	table->bytes = index_offset(&splice->run->import.index, splice->count, place);
	table->lines = splice->lines[place];
	stage->files[place] = folder_open_tail(stage->folder, name, table->bytes, err);
	free(name);
	return stage->files[place] || fail(stage, err);
}

/* Readers wait for matches.csv, so that one table is always staged whole. */
static bool keep_matches(struct stage *stage, const struct splice *splice, struct error *err)
{
	const struct import *import = &splice->run->import;
	const struct index *index = &import->index;
	struct buffer text = { 0 };
	size_t start = (size_t)index_offset(index, 0, 0),
	       end = (size_t)index_offset(index, splice->count, 0);
	char *path = schema_path(import->schema.tables.items, import->folder);
	bool fine = file_read(path, (size_t)index_offset(index, index->count, 0), &text, err) &&
		(text.size >= end || error_set(err, "%s: changed during the run", path)) &&
		stage_add_rows(
			stage, 0, &(struct buffer){ text.text + start, end - start, 0 }, err);

	fwrite(index->records, entry_record_size(index->table_count), (size_t)splice->count,
		stage->index);
	for (int i = 0; i < splice->count; i++)
		stage->matches += index_record(index, i)[RECORD_MATCH];
	free(text.text);
	free(path);
	return fine;
}

bool stage_open(const struct folder *folder, table_list *tables, const struct splice *splice,
	struct schema *layout, struct stage *stage, struct error *err)
{
	*stage = (struct stage){ folder, layout,
		create(memory_format("%s/%s", folder->stage, INDEX_FILE), err),
		MEMORY_NEW(FILE *, layout->tables.count), 0 };
	bool fine = stage->index || fail(stage, err);

	if (fine)
		index_write_head(tables, stage->index);
	for (int i = 0; fine && i < layout->tables.count; i++)
		fine = splice->count && i > 0 ? continue_table(stage, i, splice, err)
					      : start_table(stage, i, err);
	return fine && (!splice->count || keep_matches(stage, splice, err));
}

bool stage_add_entry(struct stage *stage, const struct entry *entry, struct error *err)
{
	const struct buffer *tracks = &entry->parts[entry->tables];

	entry_write_record(entry, stage->index);
	stage->matches += package_match_word(entry->match);
	if (!tracks->size)
		return true;
	FILE *file = create(store_tracks_path(stage->folder->stage, entry->match), err);

	if (file)
		fwrite(tracks->text, tracks->size, 1, file);
	return file ? file_close(file, stage->folder->path, err) : fail(stage, err);
}

bool stage_close(struct stage *stage, struct package *package, struct error *err)
{
	const char *path = stage->folder->path;
	bool fine = !stage->index || file_close(stage->index, path, err);
	struct buffer text = { 0 };

	for (int i = 0; i < stage->layout->tables.count; i++)
		if (stage->files[i] && !file_close(stage->files[i], path, err))
			fine = false;
	free(stage->files);
	if (!fine || !package)
		return fine;
	package->matches = stage->matches;
	package_write(package, stage->layout, &text);
	fine = folder_write(stage->folder, PACKAGE_FILE, text.text, err);
	free(text.text);
	return fine;
}
