#include "store/rows.h"

#include <limits.h>
#include <math.h>
#include <string.h>

#include "base/block.h"
#include "base/memory.h"
#include "base/number.h"
#include "store/csv/row.h"

enum { SPLIT_BYTES = 64 };

void rows_clear(struct rows *rows, int column_count)
{
	rows->count = rows->starts.count = 0;
	rows->texts.size = 0;
	memset(rows->guesses, 0, sizeof rows->guesses);
	rows->column_count = column_count;
}

static unsigned slot_of(const char *name)
{
	unsigned hash = 0;

	for (; *name; name++)
		hash = hash * 31 + (unsigned char)*name;
	return hash % ROWS_NAME_SLOTS;
}

char *rows_push(struct rows *rows, const char *text)
{
	size_t size = strlen(text) + 1;

	if (rows->starts.count < rows->column_count && rows->starts.count <= UINT8_MAX &&
		!rows->guesses[slot_of(text)])
		rows->guesses[slot_of(text)] = (uint8_t)rows->starts.count;
	ARRAY_PUSH(&rows->starts, rows->texts.size);
	return memcpy(buffer_extend(&rows->texts, size), text, size);
}

void rows_set(struct rows *rows, int row, int column, const char *text)
{
	rows->starts.items[(row + 1) * rows->column_count + column] = rows->texts.size;
	buffer_append(&rows->texts, text, strlen(text) + 1);
}

static const char *cell_at(const struct rows *rows, int index)
{
	return rows->texts.text + rows->starts.items[index];
}

/* Turns the commas and line feeds of 64 bytes into NUL, and returns a bit for each. */
static inline uint64_t end_cells(char *at, text_block *oddities)
{
	uint64_t ends = 0;

#pragma GCC unroll 4
	for (size_t i = 0; i < SPLIT_BYTES; i += sizeof(text_block)) {
		text_block bytes = block_load(at + i), marks = (bytes == ',') | (bytes == '\n');

		*oddities |= (bytes == '"') | (bytes == '\'') | (bytes == ' ') | (bytes == '\r');
		ends |= (uint64_t)block_bits(marks) << i;
		bytes &= ~marks;
		memcpy(at + i, &bytes, sizeof bytes);
	}
	return ends;
}

static inline void make_room(struct rows *rows, int cells)
{
	while (!rows->starts.items || rows->starts.capacity - rows->starts.count < cells)
		rows->starts.items = array_grow(rows->starts.items, rows->starts.capacity,
			&rows->starts.capacity, sizeof(size_t));
}

/* `empty` is where an empty cell lies. */
static void rearrange(struct rows *rows, int width, const int *places, size_t empty)
{
	size_t columns = (size_t)rows->column_count;
	size_t *starts = MEMORY_NEW(size_t, columns * (size_t)(rows->count + 1)),
	       *next = starts + columns;
	const size_t *line = rows->starts.items + columns;

	memcpy(starts, rows->starts.items, columns * sizeof *starts);
	for (int row = 0; row < rows->count; row++, line += width)
		for (size_t i = 0; i < columns; i++)
			*next++ = places[i] == SHEET_ABSENT ? empty : line[places[i]];
	free(rows->starts.items);
	rows->starts.items = starts;
	rows->starts.count = rows->starts.capacity = (int)(next - starts);
}

bool rows_split(struct rows *rows, size_t start, int width, const int *places)
{
	size_t end = rows->texts.size;
	text_block oddities = { 0 };

	if (end - start > INT_MAX / 4)
		return false;
	memset(buffer_extend(&rows->texts, SPLIT_BYTES), 0, SPLIT_BYTES);
	ARRAY_PUSH(&rows->starts, start);
	for (size_t at = start; at < end; at += SPLIT_BYTES) {
		make_room(rows, SPLIT_BYTES);
		size_t *next = rows->starts.items + rows->starts.count;

		for (uint64_t ends = end_cells(rows->texts.text + at, &oddities); ends;
			ends &= ends - 1)
			*next++ = at + 1 + (size_t)__builtin_ctzll(ends);
		rows->starts.count = (int)(next - rows->starts.items);
	}
	rows->starts.count--; /* no cell starts after the last */
	int cells = rows->starts.count - rows->column_count;

	if (!block_is_zero(oddities) || cells % width != 0)
		return false;
	rows->count = cells / width;
	if (places)
		rearrange(rows, width, places, end);
	return true;
}

/* The top bit of each byte that is zero. */
static inline uint64_t zero_bytes(uint64_t word)
{
	return ~(((word & EACH_BYTE(0x7f)) + EACH_BYTE(0x7f)) | word) & EACH_BYTE(0x80);
}

/* A cell is looked at as one word, with no branch. The split has left room after the last. */
bool rows_are_decimals(const struct rows *rows, int column)
{
	uint64_t faults = 0;

	for (int row = 1; row <= rows->count; row++) {
		const char *cell = cell_at(rows, row * rows->column_count + column);
		bool has_sign = *cell == '-';
		uint64_t word = number_word(cell + has_sign), ends = zero_bytes(word);
		uint64_t used = (ends - 1) & ~ends & EACH_BYTE(0x80);
		uint64_t points = zero_bytes(word ^ EACH_BYTE('.')) & used;
		uint64_t values = word ^ EACH_BYTE('0');
		uint64_t others =
			(((values & EACH_BYTE(0x7f)) + EACH_BYTE(0x7f - 9)) | values) & used;

		faults |= (others ^ points) | (points & (points - 1)) | (points & 0x80) |
			(has_sign & !used) | (!ends & (cell[has_sign + sizeof word] != '\0'));
	}
	return !faults;
}

void rows_copy_row(const struct rows *from, int row, struct rows *rows)
{
	int count = from->column_count;

	rows_clear(rows, count);
	if (!count)
		return;
	const char *last_name = rows_name(from, count - 1);

	buffer_append(&rows->texts, from->texts.text,
		(size_t)(last_name - from->texts.text) + strlen(last_name) + 1);
	make_room(rows, count);
	memcpy(rows->starts.items, from->starts.items, (size_t)count * sizeof(size_t));
	rows->starts.count = count;
	memcpy(rows->guesses, from->guesses, sizeof rows->guesses);
	if (row < 0)
		return;
	for (int i = 0; i < from->column_count; i++)
		rows_push(rows, rows_cell(from, row, i));
	rows->count = 1;
}

void rows_parse(const struct table *table, const struct buffer *csv, struct rows *rows)
{
	struct buffer text = { 0 };
	struct error ignored;

	row_write_header(table, &text);
	buffer_append(&text, csv->text, csv->size);
	struct sheet *sheet = memory_check(sheet_adopt(
		memory_check(fmemopen(text.text, text.size, "r")), table->name, "match", &ignored));

	rows_clear(rows, sheet_column_count(sheet));
	for (int i = 0; i < rows->column_count; i++)
		rows_push(rows, sheet_column_name(sheet, i));
	for (; sheet_next(sheet); rows->count++)
		for (int i = 0; i < rows->column_count; i++)
			rows_push(rows, sheet_text(sheet, i));
	sheet_close(sheet, &ignored);
	free(text.text);
}

void rows_free(struct rows *rows)
{
	free(rows->texts.text);
	free(rows->starts.items);
}

static int find_column(const struct rows *rows, const char *name)
{
	int guess = rows->guesses[slot_of(name)];

	if (guess && !strcmp(cell_at(rows, guess), name))
		return guess;
	for (int column = 0; column < rows->column_count; column++)
		if (*cell_at(rows, column) == *name && !strcmp(cell_at(rows, column), name))
			return column;
	return SHEET_ABSENT;
}

const char *rows_name(const struct rows *rows, int column)
{
	return cell_at(rows, column);
}

bool rows_has_column(const struct rows *rows, const char *column)
{
	return find_column(rows, column) != SHEET_ABSENT;
}

int rows_column(const struct rows *rows, const char *column)
{
	int index = find_column(rows, column);

	if (index == SHEET_ABSENT && rows->failure &&
		!(rows->table && table_find_column(rows->table, column)))
		error_set(rows->failure, "a fault in onetwo: no column '%s' to read", column);
	return index;
}

const char *rows_cell(const struct rows *rows, int row, int column)
{
	if (column == SHEET_ABSENT || row < 0 || row >= rows->count)
		return "";
	return cell_at(rows, (row + 1) * rows->column_count + column);
}

const char *rows_text(const struct rows *rows, int row, const char *column)
{
	return rows_cell(rows, row, rows_column(rows, column));
}

double rows_number(const struct rows *rows, int row, const char *column)
{
	const char *text = rows_text(rows, row, column);
	char *end;
	double value = number_parse(text, &end);

	return end > text && !*end && isfinite(value) ? value : NAN;
}

int rows_int(const struct rows *rows, int row, const char *column)
{
	double value = rows_number(rows, row, column);

	return fabs(value) <= INT_MAX / 2.0 ? (int)value : 0;
}

bool rows_is(const struct rows *rows, int row, const char *column, const char *text)
{
	return !strcmp(rows_text(rows, row, column), text);
}

struct vec rows_point(const struct rows *rows, int row, const char *x, const char *y)
{
	return (struct vec){ rows_number(rows, row, x), rows_number(rows, row, y) };
}

enum side rows_side(const struct rows *rows, int row)
{
	return rows_is(rows, row, "side", "r") ? SIDE_RIGHT : SIDE_LEFT;
}

int rows_slot(const struct rows *rows, int row, const char *column)
{
	int unum = rows_int(rows, row, column);

	return unum >= 1 && unum <= TEAM_PLAYERS ? unum - 1 : NOBODY;
}

int rows_find(const struct rows *rows, const char *column, const char *text)
{
	for (int row = 0; row < rows->count; row++)
		if (rows_is(rows, row, column, text))
			return row;
	return -1;
}
