#include "bench/predictions.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "store/csv/row.h"
#include "store/csv/sheet.h"

static const double MOST_FRAMES = 1e9, MOST_STEPS = 1e4;

/* Of the list of rows that name no flight: about two million of them. It ends an endless file. */
enum { MOST_UNMATCHED_BYTES = 256 << 20 };

struct row {
	bool by_cycle;
	int moment; /* the frame or the cycle */
	enum side side;
	double p_lost, unum, steps;
};

/* The ways to read a row's moment: up to MOST_SHIFT steps off, and by the other clock. */
enum {
	MOST_SHIFT = 2,
	SHIFTS = 2 * MOST_SHIFT + 1,
	READINGS = 2 * SHIFTS,
	AS_WRITTEN = MOST_SHIFT
};
enum { FEWEST_TO_JUDGE = 8 };

/* How many rows name the start of a flight, under each reading. */
struct placing {
	int rows, hits[READINGS];
	bool by_cycle;
};

struct matcher {
	const struct inputs *inputs;
	struct bench_flights *flights;
	int *starts;              /* of each match's flights, and of their end */
	struct placing *placings; /* of each match, then of all */
};

static bool has_column(const struct sheet *sheet, const char *name)
{
	return sheet_column(sheet, name) != SHEET_ABSENT;
}

static struct sheet *open_file(const char *path, struct error *err)
{
	struct sheet *sheet = sheet_open(path, "match", err);

	if (!sheet)
		return NULL;
	if (!has_column(sheet, "frame") && !has_column(sheet, "cycle"))
		sheet_refuse(sheet, "the header has neither 'frame' nor 'cycle'");
	else if (has_column(sheet, "pred_unum") && !has_column(sheet, "pred_side"))
		sheet_refuse(sheet, "the header has 'pred_unum' without 'pred_side'");
	else if (!has_column(sheet, "p_lost") && !has_column(sheet, "pred_side") &&
		!has_column(sheet, "pred_steps"))
		sheet_refuse(sheet,
			"the header has none of p_lost, pred_side, pred_unum and pred_steps");
	return sheet;
}

static double read_number(
	struct sheet *sheet, const char *name, double low, double high, bool whole)
{
	double number = sheet_number(sheet, sheet_column(sheet, name));

	if (isnan(number) ||
		(number >= low && number <= high && (!whole || number == floor(number))))
		return number;
	sheet_refuse(sheet, "%s is '%s'; expected a %snumber from %.0f to %.0f", name,
		sheet_cell(sheet, name), whole ? "whole " : "", low, high);
	return NAN;
}

static enum side read_side(struct sheet *sheet)
{
	const char *text = sheet_cell(sheet, "pred_side");

	if (strcasecmp(text, "l") == 0 || strcasecmp(text, "left") == 0)
		return SIDE_LEFT;
	if (strcasecmp(text, "r") == 0 || strcasecmp(text, "right") == 0)
		return SIDE_RIGHT;
	if (*text)
		sheet_refuse(sheet, "pred_side is '%s'; expected l or r", text);
	return SIDE_NONE;
}

static bool next_row(struct sheet *sheet, struct row *row)
{
	if (!sheet_next(sheet))
		return false;
	double frame = read_number(sheet, "frame", 0, MOST_FRAMES, true);
	double moment = isnan(frame) ? read_number(sheet, "cycle", 0, MOST_FRAMES, true) : frame;

	if (isnan(moment))
		return sheet_refuse(sheet, "the row has no frame or cycle");
	row->by_cycle = isnan(frame);
	row->moment = (int)moment;
	row->side = read_side(sheet);
	row->p_lost = read_number(sheet, "p_lost", 0, 1, false);
	row->unum = read_number(sheet, "pred_unum", 1, TEAM_PLAYERS, true);
	row->steps = read_number(sheet, "pred_steps", 0, MOST_STEPS, false);
	return !sheet_has_failed(sheet);
}

bool predictions_check(const char *path, struct error *err)
{
	struct stat status;

	if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
		return true; /* a pipe can be read only once */
	struct sheet *sheet = open_file(path, err);
	struct row row = { 0 };

	while (sheet && next_row(sheet, &row))
		continue;
	return sheet && sheet_close(sheet, err);
}

/* An empty cell in a column that the file has means "no one gets the ball". */
static struct predictor_answer make_answer(
	const struct sheet *sheet, const struct row *row, int kicker)
{
	struct predictor_answer answer = { row->p_lost, row->steps, NOBODY,
		has_column(sheet, "pred_unum") };

	if (isnan(answer.p_lost) && (has_column(sheet, "p_lost") || has_column(sheet, "pred_side")))
		answer.p_lost = row->side == side_other(player_side(kicker));
	if (isnan(answer.steps) && has_column(sheet, "pred_steps"))
		answer.steps = 0;
	if (row->side != SIDE_NONE && !isnan(row->unum))
		answer.player = player_index(row->side, (int)row->unum);
	return answer;
}

static int compare_name(const void *name, const void *input)
{
	return strcmp(name, ((const struct input *)input)->name);
}

/* Its index, also if the name still has the log's ending; -1 if there is none. */
static int find_match(const struct inputs *inputs, const char *text)
{
	const char *ending = strcasestr(text, ".rcg");
	char *name =
		memory_format("%.*s", (int)(ending ? (size_t)(ending - text) : strlen(text)), text);
	const struct input *found = bsearch(
		name, inputs->list.items, (size_t)inputs->list.count, sizeof *found, compare_name);

	free(name);
	return found ? (int)(found - inputs->list.items) : -1;
}

static int compare_moment(const void *key, const void *element)
{
	const struct row *row = key;
	const struct bench_flight *flight = element;

	return row->moment - (row->by_cycle ? flight->cycle : flight->frame);
}

static struct bench_flight *find_flight(const struct matcher *matcher, int match, struct row row)
{
	int count = matcher->starts[match + 1] - matcher->starts[match];

	if (count == 0)
		return NULL;
	return bsearch(&row, matcher->flights->list.items + matcher->starts[match], (size_t)count,
		sizeof(struct bench_flight), compare_moment);
}

static void note_placing(const struct matcher *matcher, int match, struct row row)
{
	struct placing *own = &matcher->placings[match];
	struct placing *all = &matcher->placings[matcher->inputs->list.count];

	for (int reading = 0; reading < READINGS; reading++) {
		struct row read = { .by_cycle = row.by_cycle != (reading >= SHIFTS),
			.moment = row.moment + reading % SHIFTS - MOST_SHIFT };
		bool hit = find_flight(matcher, match, read);

		own->hits[reading] += hit;
		all->hits[reading] += hit;
	}
	own->rows++;
	all->rows++;
	own->by_cycle = all->by_cycle = row.by_cycle;
}

/*
 * Kicks often come in successive frames, so many misplaced rows do name a flight: the wrong one.
 * They give themselves away when another reading fits nearly all rows, and far more of them.
 */
static bool check_placing(
	const char *path, const char *whose, const struct placing *placing, struct error *err)
{
	static const char *const CLOCKS[] = { "frame", "cycle" };
	const int *hits = placing->hits;
	int best = AS_WRITTEN;

	for (int reading = 0; reading < READINGS; reading++)
		if (hits[reading] > hits[best])
			best = reading;
	if (placing->rows < FEWEST_TO_JUDGE || hits[best] < 0.9 * placing->rows ||
		hits[AS_WRITTEN] > 0.8 * hits[best])
		return true;
	return error_set(err,
		"%s: the %ss of %s are off: %d of %d rows name the start of a flight, but %d do as "
		"%s%+d. "
		"Give the frame that shows the kick, one after the command",
		path, CLOCKS[placing->by_cycle], whose, hits[AS_WRITTEN], placing->rows, hits[best],
		CLOCKS[placing->by_cycle != (best >= SHIFTS)], best % SHIFTS - MOST_SHIFT);
}

static bool check_placings(const char *path, const struct matcher *matcher, struct error *err)
{
	int count = matcher->inputs->list.count;
	bool in_place = check_placing(path, "this file", &matcher->placings[count], err);

	for (int match = 0; in_place && match < count; match++)
		in_place = check_placing(path, matcher->inputs->list.items[match].name,
			&matcher->placings[match], err);
	return in_place;
}

/* NULL, or why the row cannot be scored. */
static const char *match_row(
	const struct matcher *matcher, const struct sheet *sheet, struct row row)
{
	int match = find_match(matcher->inputs, sheet_cell(sheet, "match"));

	if (match < 0)
		return "no log of this name was given";
	note_placing(matcher, match, row);
	struct bench_flight *flight = find_flight(matcher, match, row);

	if (!flight) {
		row.moment++;
		return find_flight(matcher, match, row)
			? "no flight starts here, but one starts a step later, in the frame that "
			  "shows the kick"
			: "no flight starts here";
	}
	if (flight->next_player == NOBODY)
		return "the flight does not end in one player's touch";
	if (flight->is_scored)
		return "an earlier row names the same flight";
	flight->is_scored = true;
	flight->answers[BENCH_OWN] = make_answer(sheet, &row, flight->player);
	return NULL;
}

static void list_unmatched(const char *path, const struct sheet *sheet, const struct row *row,
	const char *reason, struct predictions *out)
{
	if (!out->first_unmatched.text[0])
		error_set(
			&out->first_unmatched, "%s: line %ld: %s", path, sheet_line(sheet), reason);
	buffer_printf(&out->unmatched, "%ld,", sheet_line(sheet));
	row_write_text(sheet_cell(sheet, "match"), &out->unmatched);
	buffer_printf(&out->unmatched, row->by_cycle ? ",,%d," : ",%d,,", row->moment);
	row_write_text(reason, &out->unmatched);
	buffer_puts(&out->unmatched, "\n");
}

bool predictions_match(const char *path, const struct inputs *inputs, struct bench_flights *flights,
	struct predictions *out, struct error *err)
{
	struct sheet *sheet = open_file(path, err);
	struct row row = { 0 };

	if (!sheet)
		return false;
	struct matcher matcher = { inputs, flights, MEMORY_NEW(int, inputs->list.count + 1),
		MEMORY_NEW(struct placing, inputs->list.count + 1) };

	ARRAY_EACH (flight, &flights->list)
		matcher.starts[flight->match + 1]++;
	for (int match = 0; match < inputs->list.count; match++)
		matcher.starts[match + 1] += matcher.starts[match];
	buffer_puts(&out->unmatched, "line,match,frame,cycle,reason\n");
	for (; next_row(sheet, &row); out->rows++) {
		const char *reason = match_row(&matcher, sheet, row);

		if (reason)
			list_unmatched(path, sheet, &row, reason, out);
		else
			out->matched++;
		if (out->unmatched.size > MOST_UNMATCHED_BYTES)
			sheet_refuse(sheet,
				"over the limit of %d MB of rows that cannot be scored; the last: "
				"%s",
				MOST_UNMATCHED_BYTES >> 20, reason);
	}
	bool usable = sheet_close(sheet, err) && check_placings(path, &matcher, err);

	free(matcher.starts);
	free(matcher.placings);
	return usable;
}
