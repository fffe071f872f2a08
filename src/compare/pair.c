#include "compare/pair.h"

#include <math.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"

struct cell {
	size_t text;   /* offset in the block's texts */
	double number; /* NAN for text and for an empty cell */
};

struct row {
	const struct block *block;
	int first_cell;
};

/* One match's rows in one file, with a cell for each shared column. */
struct block {
	const struct pair *pair;
	struct buffer texts;
	ARRAY(struct cell) cells;
	ARRAY(struct row) rows;
};

static void note_columns(const struct pair *pair, const struct buffer *names, const char *reason,
	const struct compare_listener *listener)
{
	if (!names->size)
		return;
	char *text = memory_format(
		"%s.csv: not compared, since %s: %s", pair->table->name, reason, names->text);
	listener->note(listener->context, text);
	free(text);
}

static void list_name(const char *name, struct buffer *names)
{
	buffer_printf(names, "%s%s", names->size ? ", " : "", name);
}

static void note_unknown_columns(const struct pair *pair, const struct compare_listener *listener)
{
	const struct sheet *sheet = pair->catalogs[BASELINE].sheet;
	struct buffer unknown = { 0 };

	for (int i = 0; i < sheet_column_count(sheet); i++)
		if (*sheet_column_name(sheet, i) &&
			!table_find_column(pair->table, sheet_column_name(sheet, i)))
			list_name(sheet_column_name(sheet, i), &unknown);
	note_columns(pair, &unknown, "unknown to this release", listener);
	free(unknown.text);
}

bool pair_align(struct pair *pair, const struct rules *rules,
	const struct compare_listener *listener, struct error *err)
{
	struct catalog *old = &pair->catalogs[BASELINE], *new = &pair->catalogs[RUN];
	struct buffer added = { 0 };

	if (!catalog_select(old, "", err) || !catalog_select(new, "", err))
		return false;
	for (int i = 1; i < table_column_count(pair->table); i++) {
		const struct column *column = table_column(pair->table, i);
		struct shared_column shared = { column,
			{ sheet_column(old->sheet, column->name),
				sheet_column(new->sheet, column->name) },
			rules_for(rules, pair->table, column) };
		bool in_old = shared.source[BASELINE] != SHEET_ABSENT;
		bool in_new = shared.source[RUN] != SHEET_ABSENT;

		if (in_old && in_new)
			ARRAY_PUSH(&pair->columns, shared);
		else if (in_new)
			list_name(column->name, &added);
		else if (in_old && !shared.tolerance.ignored)
			listener->difference(listener->context,
				&(struct difference){ .change = CHANGE_MISSING,
					.table = pair->table,
					.column = column });
	}
	note_columns(pair, &added, "new after the baseline", listener);
	note_unknown_columns(pair, listener);
	free(added.text);
	return true;
}

static const char *text_of(const struct row *row, int column)
{
	return row->block->texts.text + row->block->cells.items[row->first_cell + column].text;
}

static double number_of(const struct row *row, int column)
{
	return row->block->cells.items[row->first_cell + column].number;
}

/* Empty cells come first. */
static int compare_cells(const struct row *a, const struct row *b, int column)
{
	double left = number_of(a, column), right = number_of(b, column);

	if (isnan(left) && isnan(right))
		return strcasecmp(text_of(a, column), text_of(b, column));
	return isnan(left) || left < right ? -1 : isnan(right) || left > right;
}

static int compare_keys(const struct row *a, const struct row *b)
{
	const struct pair *pair = a->block->pair;
	int order = 0;

	for (int i = 0; !order && i < pair->columns.count; i++)
		if (pair->columns.items[i].column->key)
			order = compare_cells(a, b, i);
	return order;
}

/* Rows can share a key if the baseline lacks one of its columns; they pair up in file order. */
static int compare_rows(const void *a, const void *b)
{
	const struct row *left = a, *right = b;
	int order = compare_keys(left, right);

	return order ? order : left->first_cell - right->first_cell;
}

static bool read_block(
	struct pair *pair, int folder, const char *match, struct block *block, struct error *err)
{
	struct catalog *catalog = &pair->catalogs[folder];

	if (!catalog_select(catalog, match, err))
		return false;
	while (catalog_next(catalog)) {
		ARRAY_PUSH(&block->rows, (struct row){ block, block->cells.count });
		ARRAY_EACH (shared, &pair->columns) {
			const char *text = sheet_text(catalog->sheet, shared->source[folder]);
			bool numeric = table_is_numeric(shared->column) &&
				(shared->column->key || !shared->tolerance.ignored);

			ARRAY_PUSH(&block->cells,
				(struct cell){ block->texts.size,
					numeric ? sheet_number(
							  catalog->sheet, shared->source[folder])
						: NAN });
			buffer_append(&block->texts, text, strlen(text) + 1);
		}
	}
	if (block->rows.count)
		qsort(block->rows.items, (size_t)block->rows.count, sizeof(struct row),
			compare_rows);
	return !catalog->sheet || !sheet_has_failed(catalog->sheet) || catalog_rest(catalog, err);
}

/* Name the row by its cycle, which is what a monitor shows, and by its key. */
static void report(const struct row *row, struct difference difference,
	const struct compare_listener *listener)
{
	const struct pair *pair = row->block->pair;
	struct buffer name = { 0 };

	for (int keys = 0; keys <= 1; keys++)
		for (int i = 0; i < pair->columns.count; i++) {
			const struct column *column = pair->columns.items[i].column;

			if (*text_of(row, i) &&
				(strcmp(column->name, "cycle") == 0 ? !keys : keys && column->key))
				buffer_printf(&name, "%s%s %s", name.size ? ", " : "", column->name,
					text_of(row, i));
		}
	difference.table = pair->table;
	difference.row = name.size ? name.text : "";
	listener->difference(listener->context, &difference);
	free(name.text);
}

/* A spreadsheet saves the team 007 as 7. */
static bool texts_agree(const char *old, const char *new)
{
	char *old_end, *new_end;

	return strcasecmp(old, new) == 0 ||
		(strtod(old, &old_end) == strtod(new, &new_end) && *old && *new && !*old_end &&
			!*new_end);
}

static void compare_row(const struct row *old, const struct row *new, const char *match,
	const struct compare_listener *listener)
{
	const struct pair *pair = old->block->pair;

	for (int i = 0; i < pair->columns.count; i++) {
		const struct shared_column *shared = &pair->columns.items[i];
		bool agree = table_is_numeric(shared->column)
			? tolerance_allows(shared->tolerance, number_of(old, i), number_of(new, i))
			: texts_agree(text_of(old, i), text_of(new, i));

		if (!agree && !shared->tolerance.ignored)
			report(old,
				(struct difference){ .change = CHANGE_CELL,
					.match = match,
					.column = shared->column,
					.old = text_of(old, i),
					.new = text_of(new, i),
					.distance = fabs(number_of(new, i) - number_of(old, i)) },
				listener);
	}
}

static void compare_blocks(
	const struct block *blocks, const char *match, const struct compare_listener *listener)
{
	int old_at = 0, new_at = 0;

	for (;;) {
		const struct row *old = old_at < blocks[BASELINE].rows.count
			? &blocks[BASELINE].rows.items[old_at]
			: NULL;
		const struct row *new =
			new_at < blocks[RUN].rows.count ? &blocks[RUN].rows.items[new_at] : NULL;

		if (!old && !new)
			return;
		int order = !old ? 1 : !new ? -1 : compare_keys(old, new);
		if (order < 0)
			report(old, (struct difference){ .change = CHANGE_MISSING, .match = match },
				listener);
		else if (order > 0)
			report(new, (struct difference){ .change = CHANGE_ADDED, .match = match },
				listener);
		else
			compare_row(old, new, match, listener);
		old_at += order <= 0;
		new_at += order >= 0;
	}
}

bool pair_compare(struct pair *pair, const char *match, const struct compare_listener *listener,
	struct error *err)
{
	struct block blocks[FOLDERS] = { { .pair = pair }, { .pair = pair } };
	bool fine = read_block(pair, BASELINE, match, &blocks[BASELINE], err) &&
		read_block(pair, RUN, match, &blocks[RUN], err);

	if (fine)
		compare_blocks(blocks, match, listener);
	for (int i = 0; i < FOLDERS; i++) {
		free(blocks[i].texts.text);
		free(blocks[i].cells.items);
		free(blocks[i].rows.items);
	}
	return fine;
}

void pair_free(struct pair *pair)
{
	for (int i = 0; i < FOLDERS; i++)
		catalog_free(&pair->catalogs[i]);
	free(pair->columns.items);
}
