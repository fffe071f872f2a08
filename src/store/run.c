#include "store/run.h"

#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/route.h"

enum { LARGEST_FILE = 1 << 28 };

/* Takes `path` over. A missing file is empty. */
static bool read_file(char *path, struct buffer *out, struct error *err)
{
	bool fine = !file_exists(path) || file_read(path, LARGEST_FILE, out, err);

	free(path);
	return fine;
}

static bool read_paths(const struct import *import, const char *file, struct buffer *texts,
	const char **paths, struct error *err)
{
	if (!read_file(memory_format("%s/%s", import->folder, file), texts, err))
		return false;
	for (size_t at = 0; at < texts->size;) {
		const char *name = texts->text + at;
		int match = import_find(import, name);

		at += strlen(name) + 1;
		if (at >= texts->size)
			break;
		if (match >= 0)
			paths[match] = texts->text + at;
		at += strlen(texts->text + at) + 1;
	}
	return true;
}

bool run_open(const char *path, table_list *tables, struct stored_run *run, struct error *err)
{
	*run = (struct stored_run){ 0 };
	bool fine = import_open(path, tables, &run->import, err);

	run->real_path = realpath(path, NULL);
	run->origins = MEMORY_NEW(const char *, run->import.matches.count);
	run->places = MEMORY_NEW(const char *, run->import.matches.count);
	fine = fine &&
		read_paths(
			&run->import, RUN_FAILURES_FILE, &run->origin_texts, run->origins, err) &&
		read_paths(&run->import, RUN_PLACES_FILE, &run->place_texts, run->places, err);

	/* The index cannot know of rows that were added behind the last. */
	ARRAY_EACH (table, &run->import.written.tables) {
		char *file = schema_path(table, path);

		run->has_grown |= file_size(file) > table->bytes;
		free(file);
	}
	return fine;
}

void run_free(struct stored_run *run)
{
	import_close(&run->import);
	free(run->real_path);
	free(run->origins);
	free(run->places);
	free(run->origin_texts.text);
	free(run->place_texts.text);
}

char *run_place(const struct stored_run *run, int match)
{
	return run->real_path && run->places[match]
		? route_follow(run->real_path, run->places[match])
		: NULL;
}

bool run_check_columns(const struct stored_run *run, struct error *err)
{
	const struct import *import = &run->import;

	ARRAY_EACH (written, &import->written.tables) {
		const struct field *last = ARRAY_LAST(
			&import->schema.tables.items[schema_find(&import->schema, written->name)]
				 .fields);

		ARRAY_EACH (field, &written->fields)
			if (last->type == FIELD_ANY &&
				!import_has(import, written->name, field->name))
				return error_set(err,
					"%s/%s.csv: lacks the column '%s', and has '%s'; if it was "
					"renamed, give it its name back",
					import->folder, written->name, field->name, last->name);
	}
	return true;
}

static bool rewrite(struct stored_run *run, struct entry *entry, struct error *err)
{
	int match = import_find(&run->import, entry->match);
	struct rows rows = { 0 };
	bool fine =
		match >= 0 || error_set(err, "%s: lacks '%s'", run->import.folder, entry->match);

	for (int i = 0; fine && i < entry->tables; i++) {
		const struct schema_table *table = &run->import.schema.tables.items[i];
		int count = table_column_count(table->table);

		fine = import_rows(&run->import, table->name, match, &rows, err);
		for (int row = 0; fine && row < rows.count; row++)
			for (int n = 0; n < count; n++)
				schema_write_cell(&table->fields.items[n], rows_cell(&rows, row, n),
					n + 1 == count, &entry->parts[i]);
	}
	rows_free(&rows);
	return fine &&
		read_file(store_tracks_path(run->import.folder, entry->match),
			&entry->parts[entry->tables], err);
}

bool run_read(struct stored_run *run, struct entry *entry, struct error *err)
{
	const struct index *index = &run->import.index;
	int place = index_find(index, entry->match);

	entry->is_in_place = !run->has_grown && index_read(index, entry);
	if (!entry->is_in_place && !rewrite(run, entry, err))
		return false;
	bool is_unedited = entry->is_in_place ||
		(place >= 0 && entry_is_intact(entry, index_record(index, place)));

	entry->key = is_unedited ? index_record(index, place)[RECORD_KEY] : 0;
	return true;
}
