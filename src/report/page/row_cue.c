#include "report/page/row_cue.h"

#include <string.h>

#include "base/memory.h"

/* A column that only one table has tells the viewer which of a frame's rows is meant. */
static const struct telltale {
	const char *column, *kind;
} TELLTALES[] = {
	{ "passer", "onetwo" },
	{ "regret", "decision" },
	{ "delivery", "set_piece" },
	{ "max_threat", "chain" },
	{ "peak_threat", "attack" },
	{ "lapse", "lapse" },
	{ "runner", "lost_runner" },
	{ "cycles_left", "fatigue" },
	{ "episode", "episode" },
};

static const char *kind_of(const struct rows *rows, int row)
{
	if (*rows_text(rows, row, "event"))
		return rows_text(rows, row, "event");
	for (int i = 0; i < COUNT_OF(TELLTALES); i++)
		if (rows_has_column(rows, TELLTALES[i].column))
			return TELLTALES[i].kind;
	return NULL;
}

static bool is_our_column(const struct import *import, const char *name)
{
	ARRAY_EACH (table, &import->schema.tables)
		ARRAY_EACH (field, &table->fields)
			if (field->column && strcasecmp(field->name, name) == 0)
				return true;
	return false;
}

/* The viewer puts onetwo's own columns into words by itself, so only the user's are quoted. */
static char *caption_of(const struct import *import, const struct rows *rows, int row)
{
	struct buffer text = { 0 };

	if (rows_has_column(rows, "caption"))
		return memory_format("%s", rows_text(rows, row, "caption"));
	for (int i = 0; i < rows->column_count; i++)
		if (*rows_cell(rows, row, i) && !is_our_column(import, rows_name(rows, i)))
			buffer_printf(&text, "%s%s: %s", text.size ? " · " : "", rows_name(rows, i),
				rows_cell(rows, row, i));
	return text.text;
}

struct cue row_cue(const struct import *import, const struct rows *rows, int row)
{
	return (struct cue){ .folder = import->folder,
		.match = rows_text(rows, row, "match"),
		.kind = kind_of(rows, row),
		.frame = rows_int(rows, row, "frame"),
		.first_frame = rows_int(rows, row, "first_frame"),
		.last_frame = rows_int(rows, row, "last_frame"),
		.side = *rows_text(rows, row, "side") ? rows_side(rows, row) : SIDE_NONE,
		.unum = rows_int(rows, row, rows_has_column(rows, "unum") ? "unum" : "passer"),
		.mate = rows_int(rows, row, rows_has_column(rows, "wall") ? "wall" : "receiver"),
		.caption = caption_of(import, rows, row),
		.from = rows_point(rows, row, "x", "y"),
		.to = rows_point(rows, row, "end_x", "end_y") };
}
