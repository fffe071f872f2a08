#include "diff/pair.h"

#include <math.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "base/number.h"

struct row {
	const struct block *block;
	int index;
};

/* One match's rows in one file. */
struct block {
	const struct pair *pair;
	struct rows cells;
	ARRAY(struct row) rows; /* by key */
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

struct pair pair_align(struct import *imports, const struct table *table, const struct rules *rules,
	const struct compare_listener *listener)
{
	const struct schema *schema = &imports[BASELINE].schema;
	const struct schema_table *old = &schema->tables.items[schema_find(schema, table->name)];
	struct pair pair = { imports, table, { 0 } };
	struct buffer added = { 0 }, unknown = { 0 };

	for (int i = 1; i < old->fields.count; i++) {
		const struct field *field = &old->fields.items[i];
		bool in_old = import_has(&imports[BASELINE], table->name, field->name);
		bool in_new = import_has(&imports[RUN], table->name, field->name);

		if (!field->column) {
			list_name(field->name, &unknown);
			continue;
		}
		struct shared_column shared = { field->column, i,
			rules_for(rules, table, field->column) };

		if (in_old && in_new)
			ARRAY_PUSH(&pair.columns, shared);
		else if (in_new)
			list_name(field->name, &added);
		else if (in_old && !shared.tolerance.ignored)
			listener->difference(listener->context,
				&(struct difference){ .change = CHANGE_MISSING,
					.table = table,
					.column = field->column });
	}
	note_columns(&pair, &added, "new after the baseline", listener);
	note_columns(&pair, &unknown, "unknown to this release", listener);
	free(added.text);
	free(unknown.text);
	return pair;
}

static const char *text_of(const struct row *row, int column)
{
	return rows_cell(
		&row->block->cells, row->index, row->block->pair->columns.items[column].place);
}

/* NAN for text and for an empty cell. */
static double number_of(const struct row *row, int column)
{
	const char *text = text_of(row, column);
	char *end;

	return *text && table_is_numeric(row->block->pair->columns.items[column].column)
		? number_parse(text, &end)
		: NAN;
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

	return order ? order : left->index - right->index;
}

static bool read_block(int folder, int match, struct block *block, struct error *err)
{
	const struct pair *pair = block->pair;

	if (!import_rows(&pair->imports[folder], pair->table->name, match, &block->cells, err))
		return false;
	for (int i = 0; i < block->cells.count; i++)
		ARRAY_PUSH(&block->rows, (struct row){ block, i });
	if (block->rows.count)
		qsort(block->rows.items, (size_t)block->rows.count, sizeof(struct row),
			compare_rows);
	return true;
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
		if (strcmp(text_of(old, i), text_of(new, i)) == 0)
			continue;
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

bool pair_compare(const struct pair *pair, const int matches[FOLDERS],
	const struct compare_listener *listener, struct error *err)
{
	struct block blocks[FOLDERS] = { { .pair = pair }, { .pair = pair } };
	bool fine = read_block(BASELINE, matches[BASELINE], &blocks[BASELINE], err) &&
		read_block(RUN, matches[RUN], &blocks[RUN], err);

	if (fine)
		compare_blocks(blocks, import_name(&pair->imports[RUN], matches[RUN]), listener);
	for (int i = 0; i < FOLDERS; i++) {
		rows_free(&blocks[i].cells);
		free(blocks[i].rows.items);
	}
	return fine;
}
