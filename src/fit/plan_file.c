#include "fit/plan_file.h"

#include <strings.h>

#include "base/memory.h"
#include "store/csv/row.h"
#include "store/csv/sheet.h"

enum {
	RATINGS = 3,
	RATING_DECIMALS = 4,
	MOST_FRAMES = 1000000000,
	MOST_STEPS = 100,
	MOST_METRES = 100,
	MOST_SPEED = 10,
	NO_LEG = -1,
	NO_GOALS = -2 /* for an empty cell */
};

static const char *const RATING_COLUMNS[RATINGS] = { "p_give", "p_return", "p_success" };
static const char *const REQUIRED[] = { "frame", "side", "passer", "wall", "wall_x", "wall_y" };
static const char *const OF_RETURN[] = { "return_x", "return_y", "return_delay" };
static const char DIGITS[] = "0123456789";

/* NAN if the cell is empty. */
static double read_real(struct sheet *sheet, const char *name, int low, int high)
{
	double number = sheet_number(sheet, sheet_column(sheet, name));

	if (number < low || number > high)
		sheet_refuse(sheet, "%s is '%.40s'; expected %d to %d", name,
			sheet_cell(sheet, name), low, high);
	return clamp(number, low, high) == number ? number : NAN;
}

/* `absent` if the cell is empty. */
static int read_whole(struct sheet *sheet, const char *name, int low, int high, int absent)
{
	double number = read_real(sheet, name, low, high);

	if (number > floor(number))
		sheet_refuse(sheet, "%s is '%.40s'; expected a whole number", name,
			sheet_cell(sheet, name));
	return isnan(number) ? absent : (int)number;
}

static bool cell_is(const struct sheet *sheet, const char *column, const char *word)
{
	return strcasecmp(sheet_cell(sheet, column), word) == 0;
}

static enum side read_side(struct sheet *sheet)
{
	if (cell_is(sheet, "side", "r") || cell_is(sheet, "side", "right"))
		return SIDE_RIGHT;
	if (!cell_is(sheet, "side", "l") && !cell_is(sheet, "side", "left"))
		sheet_refuse(sheet, "side is '%.40s'; expected l or r", sheet_cell(sheet, "side"));
	return SIDE_LEFT;
}

static void read_result(
	struct sheet *sheet, enum side side, bool has_return, struct trial_result *result)
{
	static const struct {
		const char *word;
		int of_onetwo, of_kick; /* the leg that failed */
	} OUTCOMES[] = { { "success", MOST_LEGS, MOST_LEGS }, { "give_lost", 0, 0 },
		{ "wall_lost", 1, NO_LEG }, { "return_lost", 2, NO_LEG }, { "offside", 2, 0 } };
	int spoiler = read_whole(sheet, "spoiler", 0, TEAM_PLAYERS, 0);
	int goals = read_whole(sheet, "goals", -1, 1, NO_GOALS);

	result->played_on = goals != NO_GOALS;
	result->scored = goals == 1;
	result->spoiler = spoiler ? player_index(side_other(side), spoiler) : NOBODY;
	for (int i = 0; i < COUNT_OF(OUTCOMES); i++)
		if (cell_is(sheet, "outcome", OUTCOMES[i].word)) {
			result->failed_leg =
				has_return ? OUTCOMES[i].of_onetwo : OUTCOMES[i].of_kick;
			if (result->failed_leg == NO_LEG)
				sheet_refuse(sheet, "outcome is %s, but the plan has no return",
					OUTCOMES[i].word);
			return;
		}
	sheet_refuse(sheet,
		"outcome is '%.40s'; expected success, give_lost, wall_lost, return_lost or "
		"offside",
		sheet_cell(sheet, "outcome"));
}

static double read_speed(struct sheet *sheet, const char *name)
{
	double speed = read_real(sheet, name, 0, MOST_SPEED);

	if (speed == 0)
		sheet_refuse(sheet, "%s is '%.40s'; expected more than 0", name,
			sheet_cell(sheet, name));
	return speed;
}

static void read_script(struct sheet *sheet, enum side side, struct onetwo_script *script)
{
	int wall = read_whole(sheet, "wall", 1, TEAM_PLAYERS, 0);

	script->frame = read_whole(sheet, "frame", 0, MOST_FRAMES, 0);
	script->passer = player_index(side, read_whole(sheet, "passer", 1, TEAM_PLAYERS, 1));
	script->wall = wall ? player_index(side, wall) : NOBODY;
	script->wall_point.x = read_real(sheet, "wall_x", -MOST_METRES, MOST_METRES);
	script->wall_point.y = read_real(sheet, "wall_y", -MOST_METRES, MOST_METRES);
	script->give_speed = read_speed(sheet, "give_speed");
	script->give_steps = read_whole(sheet, "give_steps", 1, MOST_FRAMES, 0);
	script->run_wait = read_whole(sheet, "run_wait", 0, MOST_STEPS, 0);
	script->return_delay = read_whole(sheet, "return_delay", 0, MOST_FRAMES, 0);
	script->return_point.x = read_real(sheet, "return_x", -MOST_METRES, MOST_METRES);
	script->return_point.y = read_real(sheet, "return_y", -MOST_METRES, MOST_METRES);
	script->return_speed = read_speed(sheet, "return_speed");
	script->return_steps = read_whole(sheet, "return_steps", 0, MOST_FRAMES, 0);
	script->has_return = !isnan(script->return_point.x) || !isnan(script->return_point.y) ||
		!isnan(script->return_speed) || script->return_steps ||
		*sheet_cell(sheet, "return_delay");
}

static void check_complete(struct sheet *sheet, const struct onetwo_script *script)
{
	for (int i = 0; i < COUNT_OF(REQUIRED); i++)
		if (!*sheet_cell(sheet, REQUIRED[i]) &&
			(script->has_return || strcmp(REQUIRED[i], "wall") != 0))
			sheet_refuse(sheet, "%s is empty", REQUIRED[i]);
	if (!script->give_steps && isnan(script->give_speed))
		sheet_refuse(sheet, "the give needs give_steps or give_speed");
	if (!script->has_return)
		return;
	for (int i = 0; i < COUNT_OF(OF_RETURN); i++)
		if (!*sheet_cell(sheet, OF_RETURN[i]))
			sheet_refuse(sheet, "%s is empty or missing", OF_RETURN[i]);
	if (!script->return_steps && isnan(script->return_speed))
		sheet_refuse(sheet, "the return needs return_steps or return_speed");
	if (script->passer == script->wall)
		sheet_refuse(sheet, "the passer is his own wall");
}

static void read_plan(struct sheet *sheet, bool trials, struct plan_row *row)
{
	struct onetwo_script *script = &row->script;
	enum side side = read_side(sheet);
	bool played =
		cell_is(sheet, "status", "completed") || cell_is(sheet, "status", "attempted");

	read_script(sheet, side, script);
	/* Such a row of onetwos.csv is dated after its kick, and has real points and times. */
	if (played) {
		script->frame -= script->frame > 0;
		script->give_speed = script->return_speed = NAN;
		script->run_wait = 0;
	}
	row->is_plan = !played || (script->give_steps && script->return_steps);
	if (row->is_plan)
		check_complete(sheet, script);
	if (trials)
		read_result(sheet, side, script->has_return, &row->result);
}

static void keep_cell(struct plan_file *file, const char *text)
{
	buffer_append(&file->cells, text, strlen(text) + 1);
}

static void read_header(struct sheet *sheet, bool trials, struct plan_file *file)
{
	for (int i = 0; i < COUNT_OF(REQUIRED); i++)
		if (sheet_column(sheet, REQUIRED[i]) == SHEET_ABSENT)
			sheet_refuse(sheet, "the header has no column '%s'", REQUIRED[i]);
	if (trials && sheet_column(sheet, "outcome") == SHEET_ABSENT)
		sheet_refuse(sheet, "the header has no column 'outcome'");
	file->columns = sheet_column_count(sheet);
	for (int column = 0; column < file->columns; column++)
		keep_cell(file, sheet_column_name(sheet, column));
}

static void read_row(struct sheet *sheet, bool trials, struct plan_file *file)
{
	const char *match = sheet_cell(sheet, "match");
	const char *ending = strcasestr(match, ".rcg");
	struct plan_row row = { .line = sheet_line(sheet), .cells = file->cells.size };

	if (file->rows.count == PLAN_FILE_MOST_ROWS ||
		file->cells.size >> 20 >= PLAN_FILE_MOST_MEGABYTES) {
		sheet_refuse(sheet, "more than the limit of %d rows or %d MB", PLAN_FILE_MOST_ROWS,
			PLAN_FILE_MOST_MEGABYTES);
		return;
	}
	read_plan(sheet, trials, &row);
	row.match = memory_format(
		"%.*s", (int)(ending ? (size_t)(ending - match) : strlen(match)), match);
	for (int column = 0; column < file->columns; column++)
		keep_cell(file, sheet_text(sheet, column));
	ARRAY_PUSH(&file->rows, row);
}

static int compare_plans(const void *first, const void *second)
{
	const struct plan_row *a = *(struct plan_row *const *)first;
	const struct plan_row *b = *(struct plan_row *const *)second;
	int order = strcmp(a->match, b->match);

	if (order)
		return order;
	return a->script.frame != b->script.frame ? a->script.frame - b->script.frame
						  : (a > b) - (a < b);
}

bool plan_file_read(const char *path, bool trials, struct plan_file *file, struct error *err)
{
	struct sheet *sheet = sheet_open(path, "match", err);

	*file = (struct plan_file){ .path = path };
	if (!sheet)
		return false;
	read_header(sheet, trials, file);
	while (sheet_next(sheet))
		read_row(sheet, trials, file);
	ARRAY_EACH (row, &file->rows)
		if (row->is_plan)
			ARRAY_PUSH(&file->plans, row);
	if (file->plans.count)
		qsort(file->plans.items, (size_t)file->plans.count, sizeof(void *), compare_plans);
	return sheet_close(sheet, err);
}

void plan_file_free(struct plan_file *file)
{
	ARRAY_EACH (row, &file->rows)
		free(row->match);
	free(file->rows.items);
	free(file->plans.items);
	free(file->cells.text);
}

/* The index of its first plan, or of whatever follows where that would be. */
static int find_match(const struct plan_file *file, const char *match)
{
	int low = 0, high = file->plans.count;

	while (low < high) {
		int middle = low + (high - low) / 2;

		if (strcmp(file->plans.items[middle]->match, match) < 0)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

static bool is_of_match(const struct plan_file *file, int index, const char *match)
{
	return index < file->plans.count && strcmp(file->plans.items[index]->match, match) == 0;
}

bool plan_file_has_match(const struct plan_file *file, const char *match)
{
	return is_of_match(file, find_match(file, match), match);
}

void plan_file_visit(const struct plan_file *file, const struct replay *replay,
	const struct fitted *fitted,
	void (*use)(void *context, const struct situation *situation, const struct plan *plan,
		struct plan_row *row),
	void *context)
{
	const char *match = replay->match->name;
	struct scouting scouting = { .replay = replay };
	struct situation situation;

	for (int i = find_match(file, match); is_of_match(file, i, match); i++) {
		struct plan_row *row = file->plans.items[i];

		row->misfit = script_misfit(replay->match, &row->script);
		if (row->misfit)
			continue;
		situation_open(
			&scouting, fitted, row->script.frame, row->script.passer, &situation);
		struct plan plan = script_plan(&situation, &row->script);

		use(context, &situation, &plan, row);
	}
}

bool plan_file_describe_unused(const struct plan_file *file, struct error *note)
{
	const struct plan_row *first = NULL;
	int unused = 0;

	ARRAY_EACH (row, &file->rows)
		if (row->is_plan && !row->is_used) {
			unused++;
			first = !first || (row->misfit && !first->misfit) ? row : first;
		}
	if (first)
		error_set(note, "%s: %d of %d plans are left out, as line %ld is: %s", file->path,
			unused, file->plans.count, first->line,
			first->misfit ? first->misfit : "no log of its match was read");
	return first;
}

void plan_file_write_cell(const char *text, struct buffer *out)
{
	const char *whole = text + (*text == '-');
	const char *mark = whole + strspn(whole, DIGITS);
	const char *decimals = mark + (*mark == '.' || *mark == ',');
	const char *end = decimals + strspn(decimals, DIGITS);

	if ((*end == 'e' || *end == 'E') && (end[1] == '+' || end[1] == '-'))
		end += 2 + strspn(end + 2, DIGITS);
	if (mark == whole || *end) {
		row_write_text(text, out);
		return;
	}
	buffer_append(out, text, (size_t)(mark - text));
	buffer_printf(out, decimals > mark ? ".%s" : "%s", decimals);
}

static void write_rating(const struct plan_row *row, int rating, struct buffer *out)
{
	if (!row) {
		buffer_puts(out, RATING_COLUMNS[rating]);
		return;
	}
	double p = (const double[]){ row->p_give, row->p_return, row->p_success }[rating];

	if (row->is_used && !isnan(p))
		buffer_number(out, p, RATING_DECIMALS);
}

/* The header if `row` is NULL. `places` has the column of each rating, which may be a new one. */
static void write_row(const struct plan_file *file, const struct plan_row *row, const int *places,
	int columns, struct buffer *out)
{
	const char *cell = file->cells.text + (row ? row->cells : 0);

	for (int column = 0; column < columns; column++) {
		int rating = 0;

		while (rating < RATINGS && places[rating] != column)
			rating++;
		if (rating < RATINGS)
			write_rating(row, rating, out);
		else
			plan_file_write_cell(cell, out);
		if (column < file->columns)
			cell += strlen(cell) + 1;
		buffer_puts(out, column + 1 < columns ? "," : "\n");
	}
}

void plan_file_write(const struct plan_file *file, struct buffer *out)
{
	int columns = file->columns;
	int places[RATINGS];

	for (int rating = 0; rating < RATINGS; rating++) {
		int column = 0;

		for (const char *name = file->cells.text;
			column < file->columns && strcmp(name, RATING_COLUMNS[rating]) != 0;
			name += strlen(name) + 1)
			column++;
		places[rating] = column < file->columns ? column : columns++;
	}
	write_row(file, NULL, places, columns, out);
	ARRAY_EACH (row, &file->rows)
		write_row(file, row, places, columns, out);
}
