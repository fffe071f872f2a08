#include "store/source.h"

#include <ctype.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/digest.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/span.h"

enum { LONGEST_LAST_CELL = 64, LONGEST_PLAIN_STRETCH = 1 << 26 }; /* bytes */

static uint64_t stamp_of(const char *path)
{
	struct stat status;
	uint64_t stamp = 0;

	if (stat(path, &status) == 0) {
		digest_word(status.st_ino, &stamp);
		digest_word((uint64_t)status.st_size, &stamp);
		digest_word((uint64_t)status.st_mtim.tv_nsec, &stamp);
	}
	return stamp;
}

static struct sheet *reopen(const struct source *source, struct error *err)
{
	struct sheet *sheet = sheet_open(source->path, "match", err);

	if (sheet && stamp_of(source->path) != source->stamp)
		sheet_refuse(sheet, "the file was replaced while it was read");
	return sheet;
}

/* "Low Frame" is the field low_frame. The caller frees it. */
static char *name_of(const struct sheet *sheet, int column, const struct schema_table *table)
{
	const char *spelling = sheet_column_spelling(sheet, column);
	char *name = memory_format("%s", spelling);

	for (char *gap = name; (gap = strpbrk(gap, " -"));)
		*gap = '_';
	if (schema_find_field(table, name) >= 0 && sheet_column(sheet, name) == SHEET_ABSENT)
		return name;
	free(name);
	return *spelling ? memory_format("%s", spelling) : memory_format("column_%d", column + 1);
}

static bool read_header(const char *folder, struct schema_table *table,
	const struct schema_table *written, struct source *source, struct error *err)
{
	char *path = schema_path(table, folder);

	if (!file_exists(path)) {
		free(path);
		return true;
	}
	source->stamp = stamp_of(source->path = path);
	struct sheet *sheet = reopen(source, err);

	int count = sheet ? sheet_column_count(sheet) : 0;

	source->places = MEMORY_NEW(int, table->fields.count + count);
	for (int i = 0; i < table->fields.count + count; i++)
		source->places[i] = SHEET_ABSENT;
	/* A first column without a name numbers the rows, as pandas and R save them. */
	for (int i = count && !*sheet_column_name(sheet, 0); i < count; i++) {
		char *name = name_of(sheet, i, table);
		int known = written ? schema_find_field(written, name) : -1;

		schema_add_field(
			table, name, known < 0 ? FIELD_ANY : written->fields.items[known].type);
		source->places[schema_find_field(table, name)] = i;
		free(name);
	}
	source->width = sheet && sheet_separator(sheet) == ',' ? count : 0;
	source->is_in_order = source->width == table->fields.count;
	for (int i = 0; i < count; i++)
		source->is_in_order &= source->places[i] == i;
	return sheet && sheet_close(sheet, err);
}

bool source_open(const char *folder, struct schema_table *table, const struct schema_table *written,
	struct source *source, struct error *err)
{
	bool fine = read_header(folder, table, written, source, err);

	rows_clear(&source->header, table->fields.count);
	ARRAY_EACH (field, &table->fields)
		rows_push(&source->header, field->name);
	return fine;
}

void source_free(struct source *source)
{
	free(source->path);
	free(source->places);
	rows_free(&source->header);
	free(source->stretches.items);
	free(source->stranger);
}

bool source_is_ended(const struct source *source)
{
	FILE *file = file_open_regular(source->path);
	int last = file && fseeko(file, -1, SEEK_END) == 0 ? getc(file) : EOF;

	if (file)
		fclose(file);
	return last == '\n' || last == '\r';
}

bool source_check_length(const struct source *source, const struct schema_table *written,
	bool has_last_cell, struct error *err)
{
	long long lost = written->bytes - file_size(source->path);
	FILE *file = lost ? file_open_regular(source->path) : NULL;
	char block[BUFSIZ];
	size_t size, feeds = 0, returns = 0;
	bool is_ended = file && source_is_ended(source);

	if (!file)
		return true;
	while ((size = fread(block, 1, sizeof block, file)) > 0) {
		feeds += span_count((struct span){ block, size }, '\n');
		returns += span_count((struct span){ block, size }, '\r');
	}
	fclose(file);
	long long line = (long long)(feeds > returns ? feeds : returns) + 1;

	if (line - is_ended >= written->lines &&
		(is_ended || has_last_cell || lost <= 1 || lost > LONGEST_LAST_CELL))
		return true;
	return error_set(err, "%s: is cut short in line %lld of %lld; " SOURCE_REMEDY, source->path,
		line, written->lines);
}

static int compare_stretches(const void *a, const void *b)
{
	const struct stretch *left = a, *right = b;

	if (left->match != right->match)
		return left->match - right->match;
	return left->place.line > right->place.line ? 1 : -1;
}

static void note_stranger(struct source *source, const char *name)
{
	if (source->stranger && strcmp(name, source->stranger) <= 0)
		return;
	free(source->stranger);
	source->stranger = memory_format("%s", name);
}

bool source_scan(struct source *source, source_finder *find, const void *context, struct error *err)
{
	if (source->is_scanned || !source->path)
		return true;
	struct sheet *sheet = reopen(source, err);
	char *name = NULL;
	long long size = file_size(source->path);
	int match = -1;

	source->stretches.count = 0;
	while (sheet && sheet_skim(sheet, source->places[0])) {
		if (!name || strcmp(name, sheet_text(sheet, source->places[0])) != 0) {
			if (match >= 0)
				ARRAY_LAST(&source->stretches)->end = sheet_tell(sheet).offset;
			free(name);
			name = memory_format("%s", sheet_text(sheet, source->places[0]));
			match = find(context, name);
			if (!*name)
				sheet_refuse(sheet, "the row names no match");
			else if (match < 0)
				note_stranger(source, name);
			else
				ARRAY_PUSH(&source->stretches,
					(struct stretch){ match, 0, sheet_tell(sheet), size });
		}
		if (match >= 0)
			ARRAY_LAST(&source->stretches)->rows++;
	}
	free(name);
	if (source->stretches.count)
		qsort(source->stretches.items, (size_t)source->stretches.count,
			sizeof(struct stretch), compare_stretches);
	return source->is_scanned = sheet && sheet_close(sheet, err);
}

static bool holds_a_word(const struct field *field)
{
	return field->column &&
		(field->column->type == COLUMN_SIDE || !strcmp(field->name, "side") ||
			!strcmp(field->name, "status") || !strcmp(field->name, "winner"));
}

static void mend_decimal_comma(struct sheet *sheet, char *cell)
{
	int comma = 0, end = 0;

	sscanf(cell + (*cell == '-'), "%*[0-9]%n,%*[0-9]%n", &comma, &end);
	if (end && !cell[(*cell == '-') + end] && sheet_separator(sheet) == ';')
		cell[(*cell == '-') + comma] = '.';
}

static void add_row(const struct source *source, const struct schema_table *table,
	struct sheet *sheet, struct rows *rows)
{
	for (int i = 0; i < table->fields.count; i++) {
		const struct field *field = &table->fields.items[i];
		bool is_number = field->type == FIELD_INTEGER || field->type == FIELD_NUMBER;
		char *cell = rows_push(rows,
			is_number ? sheet_numeral(sheet, source->places[i])
				  : sheet_text(sheet, source->places[i]));

		if (field->type == FIELD_ANY)
			mend_decimal_comma(sheet, cell);
		if (*cell >= 'A' && *cell <= 'Z' && holds_a_word(field))
			for (; *cell; cell++)
				*cell = (char)tolower((unsigned char)*cell);
	}
	rows->count++;
}

static int first_stretch(const struct source *source, int match)
{
	int low = 0, high = source->stretches.count;

	while (low < high) {
		int middle = low + (high - low) / 2;

		if (source->stretches.items[middle].match < match)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

static bool is_plain_column(const struct field *field, const struct rows *rows, int column)
{
	bool is_word = holds_a_word(field);

	if (field->type == FIELD_INTEGER || field->type == FIELD_NUMBER)
		return rows_are_decimals(rows, column);
	for (int row = 0; (is_word || column == 0) && row < rows->count; row++) {
		const char *cell = rows_cell(rows, row, column);

		/*
		 * A line with too few cells would bring another cell to the place of the match's
		 * name.
		 */
		if (is_word ? *cell >= 'A' && *cell <= 'Z'
			    : strcmp(cell, rows_cell(rows, 0, 0)) != 0)
			return false;
	}
	return true;
}

/* A short cut for rows that look as onetwo writes them. If it fails, the sheet reads them. */
static bool read_if_plain(const struct source *source, const struct schema_table *table,
	const struct stretch *stretch, struct rows *rows)
{
	long long size = stretch->end - stretch->place.offset;
	int file = source->width && size > 0 && size < LONGEST_PLAIN_STRETCH
		? open(source->path, O_RDONLY | O_CLOEXEC)
		: -1;
	size_t start = rows->texts.size;

	if (file < 0)
		return false;
	char *bytes = buffer_extend(&rows->texts, (size_t)size);
	bool is_plain = pread(file, bytes, (size_t)size, stretch->place.offset) == size &&
		bytes[size - 1] == '\n' && stamp_of(source->path) == source->stamp &&
		rows_split(
			rows, start, source->width, source->is_in_order ? NULL : source->places) &&
		rows->count == stretch->rows;

	close(file);
	for (int i = 0; is_plain && i < table->fields.count; i++)
		is_plain = is_plain_column(&table->fields.items[i], rows, i);
	if (!is_plain)
		rows_copy_row(&source->header, -1, rows);
	return is_plain;
}

bool source_read(const struct source *source, const struct schema_table *table, int match,
	struct rows *rows, struct error *err)
{
	int first = first_stretch(source, match), end = first_stretch(source, match + 1);

	rows_copy_row(&source->header, -1, rows);
	if (match != EVERY_MATCH &&
		(first == end ||
			(first + 1 == end &&
				read_if_plain(
					source, table, &source->stretches.items[first], rows))))
		return true;
	struct sheet *sheet = reopen(source, err);

	while (sheet && match == EVERY_MATCH && sheet_next(sheet))
		add_row(source, table, sheet, rows);
	for (int i = first; sheet && i < end; i++) {
		sheet_seek(sheet, source->stretches.items[i].place);
		for (int n = 0; n < source->stretches.items[i].rows; n++)
			if (sheet_next(sheet))
				add_row(source, table, sheet, rows);
			else
				sheet_refuse(sheet, "the file changed while it was read");
	}
	return sheet && sheet_close(sheet, err);
}
