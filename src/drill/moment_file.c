#include "drill/moment_file.h"

#include "base/memory.h"
#include "drill/schedule.h"
#include "store/csv/sheet.h"

static const double FARTHEST = 200, FASTEST = 10; /* metres, and metres a cycle: beyond any kick */

static const char *const ADVICE_COLUMNS[] = { "side", "unum", "did_value", "best", "best_x",
	"best_y", "best_speed", "best_value" };

static int compare_rows(const void *first, const void *second)
{
	const struct moment_row *a = first, *b = second;
	int order = strcmp(a->match, b->match);

	order = order ? order : (a->frame > b->frame) - (a->frame < b->frame);
	return order ? order : (a->line > b->line) - (a->line < b->line);
}

static double read_number(struct sheet *sheet, const char *column)
{
	return sheet_number(sheet, sheet_column(sheet, column));
}

static enum side read_side(struct sheet *sheet)
{
	const char *side = sheet_cell(sheet, "side");

	if (strcasecmp(side, "l") == 0 || strcasecmp(side, "left") == 0)
		return SIDE_LEFT;
	if (strcasecmp(side, "r") != 0 && strcasecmp(side, "right") != 0)
		sheet_refuse(sheet, "side is '%.40s'; expected l or r", side);
	return SIDE_RIGHT;
}

/* 0 for an empty cell, unless it `is_needed`. */
static int read_unum(struct sheet *sheet, bool is_needed)
{
	double unum = read_number(sheet, "unum");

	if (unum >= 1 && unum <= TEAM_PLAYERS && unum == floor(unum))
		return (int)unum;
	if (is_needed || !isnan(unum))
		sheet_refuse(sheet, "unum is '%.40s'; expected a shirt number, from 1 to 11",
			sheet_cell(sheet, "unum"));
	return is_needed;
}

/* Any file may have a column of that name, so a fault that cannot be looked for is no error. */
static void read_mishap(struct sheet *sheet, struct moment_row *row, struct moment_file *file)
{
	const char *name = sheet_cell(sheet, "fault");
	enum mishap_kind kind = mishap_named(span_of(name));

	if (kind && *sheet_cell(sheet, "side"))
		row->mishap = (struct mishap){ kind, read_side(sheet), read_unum(sheet, false) };
	else if (*name && !file->unknown_fault_line)
		file->unknown_fault_line = row->line;
}

static double read_within(struct sheet *sheet, const char *column, double low, double high)
{
	double number = read_number(sheet, column);

	if (!(number >= low && number <= high))
		sheet_refuse(sheet, "%s is '%.40s'; expected a number from %g to %g", column,
			sheet_cell(sheet, column), low, high);
	return number;
}

/* False if the row advises nothing. */
static bool read_advice(struct sheet *sheet, struct moment_row *row)
{
	struct advice *advice = &row->advice;

	advice->chosen_value = read_within(sheet, "did_value", -1, 1);
	advice->advised_value = read_within(sheet, "best_value", -1, 1);
	if (!(advice->advised_value > advice->chosen_value))
		return false;
	advice->kicker = player_index(read_side(sheet), read_unum(sheet, true));
	advice->target.x = read_within(sheet, "best_x", -FARTHEST, FARTHEST);
	advice->target.y = read_within(sheet, "best_y", -FARTHEST, FARTHEST);
	advice->speed = read_within(sheet, "best_speed", 0, FASTEST);
	if (strcasecmp(sheet_cell(sheet, "best"), "onetwo") == 0)
		row->misfit = "the advice is a one-two, and the agents cannot be told to play its "
			      "return; --plans plays one-twos";
	return true;
}

static void read_row(struct sheet *sheet, bool for_advice, struct moment_file *file)
{
	const char *match = sheet_cell(sheet, "match");
	const char *ending = strcasestr(match, ".rcg");
	double frame = read_number(sheet, "frame");
	struct moment_row row = { .line = sheet_line(sheet) };

	if (!for_advice)
		read_mishap(sheet, &row, file);
	if (!*match) {
		sheet_refuse(sheet, "match is empty");
	} else if (!(frame >= 0 && frame < INT32_MAX && frame == floor(frame))) {
		sheet_refuse(sheet, "frame is '%.40s'; expected a whole number, from 0",
			sheet_cell(sheet, "frame"));
	} else if (for_advice && !read_advice(sheet, &row)) {
		file->without_advice++;
	} else if (file->rows.count == SCHEDULE_MOST_SETTINGS) {
		sheet_refuse(sheet, "more than the limit of %d moments", SCHEDULE_MOST_SETTINGS);
	} else {
		row.match = memory_format(
			"%.*s", (int)(ending ? (size_t)(ending - match) : strlen(match)), match);
		row.frame = (int)frame;
		ARRAY_PUSH(&file->rows, row);
	}
}

static void sort_and_drop_repeats(struct moment_file *file)
{
	struct moment_row *rows = file->rows.items;
	int kept = 1;

	qsort(rows, (size_t)file->rows.count, sizeof *rows, compare_rows);
	for (int i = 1; i < file->rows.count; i++)
		if (rows[i].frame == rows[kept - 1].frame &&
			strcmp(rows[i].match, rows[kept - 1].match) == 0)
			free(rows[i].match);
		else
			rows[kept++] = rows[i];
	file->rows.count = kept;
}

bool moment_file_read(
	const char *path, bool for_advice, struct moment_file *file, struct error *err)
{
	struct sheet *sheet = sheet_open(path, "match", err);

	*file = (struct moment_file){ 0 };
	if (!sheet)
		return false;
	if (sheet_column(sheet, "frame") == SHEET_ABSENT)
		sheet_refuse(sheet, "the header has no column 'frame'");
	for (int i = 0; for_advice && i < COUNT_OF(ADVICE_COLUMNS); i++)
		if (sheet_column(sheet, ADVICE_COLUMNS[i]) == SHEET_ABSENT)
			sheet_refuse(sheet,
				"the header has no column '%s'; --advice takes whole rows of "
				"decisions.csv",
				ADVICE_COLUMNS[i]);
	while (sheet_next(sheet))
		read_row(sheet, for_advice, file);
	if (file->rows.count)
		sort_and_drop_repeats(file);
	return sheet_close(sheet, err);
}

void moment_file_free(struct moment_file *file)
{
	ARRAY_EACH (row, &file->rows) {
		free(row->match);
		free(row->log.path);
	}
	free(file->rows.items);
}

static int compare_match(const void *match, const void *row)
{
	return strcmp(match, ((const struct moment_row *)row)->match);
}

struct moment_row *moment_file_find(const struct moment_file *file, const char *match)
{
	struct moment_row *row = file->rows.count
		? bsearch(match, file->rows.items, (size_t)file->rows.count, sizeof *row,
			  compare_match)
		: NULL;

	while (row && row > file->rows.items && compare_match(match, row - 1) == 0)
		row--;
	return row;
}
