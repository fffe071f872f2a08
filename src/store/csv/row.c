#include "store/csv/row.h"

#include <csv.h>
#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "game/frame.h"

/*
 * A spreadsheet runs a cell that starts with one of = + - @, unless it cannot parse it. The
 * server allows team names like -a@b, which no formula grammar does: those stay as they are.
 */
static bool needs_guard(const char *text)
{
	text += strspn(text, "'"); /* so that row_unguard can tell a guard from an apostrophe */
	if (*text != '+' && *text != '-')
		return *text && strchr("=@\t\r", *text);
	const char *at = strchr(text, '@');
	return !at || !isalnum((unsigned char)at[-1]) || strpbrk(text, "(|!\"'[");
}

const char *row_unguard(const char *cell)
{
	return *cell == '\'' && needs_guard(cell) ? cell + 1 : cell;
}

static void write_quoted_if_needed(const char *text, struct buffer *out)
{
	size_t length = strcspn(text, ",;\"\r\n\t ");

	if (!text[length]) {
		buffer_append(out, text, length);
		return;
	}
	length = strlen(text);
	size_t size = csv_write(NULL, 0, text, length);
	csv_write(buffer_extend(out, size), size, text, length);
}

/* Nearly every text is a word. strcspn takes longer to set up than this to read one. */
static size_t plain_size(const char *text)
{
	size_t size = 0;

	while (text[size] > ',' && text[size] != ';')
		size++;
	return size;
}

void row_write_text(const char *text, struct buffer *out)
{
	size_t size = plain_size(text);

	if (!text[size] && *text != '-' && *text != '=' && *text != '@') {
		memcpy(buffer_extend(out, size), text, size);
		return;
	}
	char *guarded = needs_guard(text) ? memory_format("'%s", text) : NULL;

	write_quoted_if_needed(guarded ? guarded : text, out);
	free(guarded);
}

void row_write_number(const struct column *column, double number, struct buffer *out)
{
	if (isfinite(number))
		buffer_number(out, number, column->type == COLUMN_REAL ? column->decimals : 0);
}

void row_write_cell(const struct column *column, const void *part, struct buffer *out)
{
	const void *field = (const char *)part + column->offset;

	switch (column->type) {
	case COLUMN_TEXT:
		if (*(const char *const *)field)
			row_write_text(*(const char *const *)field, out);
		break;
	case COLUMN_INT:
		if (*(const int *)field != CELL_EMPTY)
			buffer_number(out, *(const int *)field, 0);
		break;
	case COLUMN_REAL:
		row_write_number(column, *(const double *)field, out);
		break;
	case COLUMN_FLAG:
		buffer_number(out, *(const bool *)field, 0);
		break;
	case COLUMN_SIDE:
		if (*(const int *)field != NOBODY)
			buffer_puts(out, side_name(player_side(*(const int *)field)));
		break;
	case COLUMN_UNUM:
		if (*(const int *)field != NOBODY)
			buffer_number(out, player_unum(*(const int *)field), 0);
		break;
	}
}

void row_write_header(const struct table *table, struct buffer *out)
{
	struct derivation derivation = derivation_of(table);
	const struct column *column;

	for (int i = 0; (column = table_column_with(table, &derivation, i)); i++) {
		buffer_puts(out, i ? "," : "");
		buffer_puts(out, column->name);
	}
	buffer_puts(out, "\n");
}

struct row_writer row_writer_for(
	const struct table *table, const char *name, const struct match *match, struct buffer *out)
{
	return (struct row_writer){ table, name, out, fixture_of(match), derivation_of(table) };
}

static void write_derived(const struct row_writer *writer, const void *const *parts)
{
	const struct derivation *derivation = &writer->derivation;
	const void *fields[DERIVED_SOURCES] = { 0 };
	const char *side = NULL;

	for (int i = 0; i < DERIVED_SOURCES; i++)
		if (derivation->sources[i].column)
			fields[i] = (const char *)parts[derivation->sources[i].group] +
				derivation->sources[i].column->offset;
	if (fields[SOURCE_SIDE] && derivation->sources[SOURCE_SIDE].column->type == COLUMN_TEXT)
		side = *(const char *const *)fields[SOURCE_SIDE];
	else if (fields[SOURCE_SIDE] && *(const int *)fields[SOURCE_SIDE] != NOBODY)
		side = side_name(player_side(*(const int *)fields[SOURCE_SIDE]));
	bool placed = writer->table->attack_view && fields[SOURCE_X] && fields[SOURCE_Y];
	struct derived_row row = derive_row(&writer->fixture, side,
		fields[SOURCE_CYCLE] ? *(const int *)fields[SOURCE_CYCLE] : CELL_EMPTY,
		placed ? *(const double *)fields[SOURCE_X] : NAN,
		placed ? *(const double *)fields[SOURCE_Y] : NAN);

	for (int i = 0; i < derivation->count; i++) {
		*buffer_extend(writer->out, 1) = ',';
		row_write_cell(derivation->columns[i], &row, writer->out);
	}
}

void row_write_parts(struct row_writer *writer, const void *const *parts)
{
	const struct table *table = writer->table;
	int written = 0;

	row_write_text(writer->match, writer->out);
	for (int i = 0; i < TABLE_GROUPS && table->groups[i]; i++)
		for (int n = 0; n < table->groups[i]->count; n++) {
			const struct column *column = &table->groups[i]->columns[n];

			*buffer_extend(writer->out, 1) = ',';
			row_write_cell(column, parts[i], writer->out);
			if (++written == writer->derivation.place && writer->derivation.count)
				write_derived(writer, parts);
		}
	*buffer_extend(writer->out, 1) = '\n';
}
