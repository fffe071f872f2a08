#include "bench/scores.h"

#include <string.h>

#include "base/memory.h"
#include "store/csv/row.h"

enum { WORST_MISSES = 50, TIMING_RANGE = 8, ROC_POINTS = 400, FEWEST_IN_BIN = 5 };

/* Every flight falls into one group of each split. */
struct split {
	const char *name;
	double (*value)(const struct bench_flight *flight); /* NULL: by the kicker's team */
	double limits[2];
	const char *groups[3];
};

struct member {
	const char *group;
	int order;
	const struct bench_flight *flight;
};

static double pass_length(const struct bench_flight *flight)
{
	return vec_distance(vec_step(flight->ball, flight->ball_vel, -1 / flight->ball_decay),
		flight->played_at);
}

static double launch_speed(const struct bench_flight *flight)
{
	return vec_length(flight->ball_vel) / flight->ball_decay;
}

static double upfield(const struct bench_flight *flight)
{
	return pitch_view(player_side(flight->player), flight->ball).x;
}

static const struct split SPLITS[] = {
	{ "all", upfield, { INFINITY, INFINITY }, { "all" } },
	{ "length", pass_length, { 10, 20 }, { "under 10 m", "10 to 20 m", "20 m and more" } },
	{ "speed", launch_speed, { 1.8, 2.4 }, { "under 1.8", "1.8 to 2.4", "2.4 and more" } },
	{ "zone", upfield, { -PITCH_FINAL_THIRD_X, PITCH_FINAL_THIRD_X },
		{ "own third", "middle third", "final third" } },
	{ .name = "team" },
};

static bool is_lost(const struct bench_flight *flight)
{
	return player_side(flight->next_player) != player_side(flight->player);
}

static struct guess make_guess(const struct bench_flight *flight, int predictor)
{
	const struct predictor_answer *answer = &flight->answers[predictor];

	return (struct guess){
		.match = flight->match,
		.lost = is_lost(flight),
		.p_lost = answer->p_lost,
		.player_wrong =
			answer->says_player ? (double)(answer->player != flight->next_player) : NAN,
		.steps_off = answer->steps - flight->steps,
		.metres_off = bench_metres_off(flight, answer),
	};
}

static void add_number(double number, int decimals, struct buffer *out)
{
	buffer_puts(out, ",");
	if (isfinite(number))
		buffer_number(out, number, decimals);
}

static void add_point(int predictor, double x, double y, struct buffer *out)
{
	if (out->size == 0)
		buffer_puts(out, "predictor,x,y\n");
	buffer_printf(out, "%s,%g,%g\n", bench_predictor_name(predictor), x, y);
}

/* `guesses` are in rising order of p_lost. */
static void add_roc(const struct guess *guesses, int count, int predictor, struct buffer *out)
{
	int all[2] = { 0 };
	int refused[2] = { 0 };
	int last_point = count;

	for (int i = 0; i < count; i++)
		all[guesses[i].lost]++;
	if (!all[true] || !all[false] || isnan(guesses[0].p_lost))
		return;
	add_point(predictor, 0, 0, out);
	for (int i = count - 1; i >= 0; i--) {
		refused[guesses[i].lost]++;
		if (i > 0 &&
			(guesses[i - 1].p_lost == guesses[i].p_lost ||
				last_point - i < count / ROC_POINTS))
			continue;
		add_point(predictor, (double)refused[false] / all[false],
			(double)refused[true] / all[true], out);
		last_point = i;
	}
}

static void add_curves(const struct guess *guesses, int count, int predictor, struct scores *scores)
{
	const struct accuracy_bin *bins = scores->overall[predictor].bins;
	int timing[2 * TIMING_RANGE + 1] = { 0 };

	for (const struct accuracy_bin *bin = bins; bin < bins + ACCURACY_BINS; bin++)
		if (bin->count >= FEWEST_IN_BIN)
			add_point(predictor, bin->stated / bin->count, bin->observed / bin->count,
				&scores->reliability);
	add_roc(guesses, count, predictor, &scores->roc);
	if (isnan(guesses[0].steps_off))
		return;
	for (int i = 0; i < count; i++)
		timing[lround(clamp(guesses[i].steps_off, -TIMING_RANGE, TIMING_RANGE)) +
			TIMING_RANGE]++;
	for (int i = 0; i < COUNT_OF(timing); i++)
		add_point(predictor, i - TIMING_RANGE, (double)timing[i] / count, &scores->timing);
}

static void score_group(const struct bench *bench, const struct split *split,
	const struct member *members, int count, struct scores *scores)
{
	struct guess *guesses = MEMORY_NEW(struct guess, count);
	struct buffer *out = &scores->accuracy;

	for (int predictor = 0; predictor < bench->predictors; predictor++) {
		struct accuracy accuracy;

		for (int i = 0; i < count; i++)
			guesses[i] = make_guess(members[i].flight, predictor);
		accuracy_measure(guesses, count, bench->inputs.list.count, &accuracy);
		buffer_printf(out, "%s,%s,", bench_predictor_name(predictor), split->name);
		row_write_text(members->group, out);
		add_number(count, 0, out);
		for (int i = 0; i < MEASURES; i++) {
			add_number(accuracy.value[i], 5, out);
			add_number(accuracy.low[i], 5, out);
			add_number(accuracy.high[i], 5, out);
		}
		buffer_puts(out, "\n");
		if (split == SPLITS) {
			scores->overall[predictor] = accuracy;
			add_curves(guesses, count, predictor, scores);
		}
	}
	free(guesses);
}

static int compare_groups(const struct member *a, const struct member *b)
{
	return a->order != b->order ? a->order - b->order : strcmp(a->group, b->group);
}

static int compare_members(const void *first, const void *second)
{
	const struct member *a = first;
	const struct member *b = second;

	return compare_groups(a, b) ? compare_groups(a, b) : (int)(a->flight - b->flight);
}

static void score_split(const struct bench *bench, const struct split *split, struct scores *scores)
{
	int count = bench->flights.list.count;
	struct member *members = MEMORY_NEW(struct member, count);

	for (int i = 0; i < count; i++) {
		const struct bench_flight *flight = &bench->flights.list.items[i];

		members[i] = (struct member){
			bench->teams[flight->match][player_side(flight->player)].name, 0, flight
		};
		if (split->value) {
			members[i].order = (split->value(flight) >= split->limits[0]) +
				(split->value(flight) >= split->limits[1]);
			members[i].group = split->groups[members[i].order];
		}
	}
	qsort(members, (size_t)count, sizeof *members, compare_members);
	for (int first = 0, end = 1; end <= count; end++)
		if (end == count || compare_groups(&members[first], &members[end]) != 0) {
			score_group(bench, split, members + first, end - first, scores);
			first = end;
		}
	free(members);
}

struct miss {
	double size;
	const struct bench_flight *flight;
};

static int compare_misses(const void *first, const void *second)
{
	const struct miss *a = first;
	const struct miss *b = second;

	return a->size != b->size ? (a->size < b->size ? 1 : -1) : (int)(a->flight - b->flight);
}

static void add_player(int player, struct buffer *out)
{
	if (player == NOBODY)
		buffer_puts(out, ",,");
	else
		buffer_printf(out, ",%s,%d", side_name(player_side(player)), player_unum(player));
}

static void add_miss(const struct bench *bench, const struct bench_flight *flight, int predictor,
	struct buffer *out)
{
	const struct predictor_answer *answer = &flight->answers[predictor];

	buffer_printf(out, "%s,", bench_predictor_name(predictor));
	row_write_text(bench->inputs.list.items[flight->match].name, out);
	buffer_printf(out, ",%d,%d", flight->frame, flight->cycle);
	add_player(flight->player, out);
	buffer_puts(out, is_lost(flight) ? ",lost" : ",kept");
	add_player(flight->next_player, out);
	add_number(flight->steps, 0, out);
	add_number(answer->p_lost, 4, out);
	add_player(answer->player, out);
	add_number(answer->steps > 0 ? answer->steps : NAN, 0, out);
	buffer_puts(out, "\n");
}

/* The surest wrong sides first; among equals, and without a side, the worst timing. */
static void list_misses(const struct bench *bench, int predictor, struct buffer *out)
{
	ARRAY(struct miss) misses = { 0 };

	ARRAY_EACH (flight, &bench->flights.list) {
		struct guess guess = make_guess(flight, predictor);
		double timing = isnan(guess.steps_off) ? 0 : fabs(guess.steps_off);

		if (isnan(guess.p_lost) ? timing > 0 : (guess.p_lost > 0.5) != guess.lost)
			ARRAY_PUSH(&misses,
				(struct miss){
					fmax(fabs(guess.p_lost - guess.lost), 0) + 1e-9 * timing,
					flight });
	}
	if (misses.count > 0)
		qsort(misses.items, (size_t)misses.count, sizeof *misses.items, compare_misses);
	for (int i = 0; i < misses.count && i < WORST_MISSES; i++)
		add_miss(bench, misses.items[i].flight, predictor, out);
	free(misses.items);
}

void scores_make(const struct bench *bench, struct scores *scores)
{
	*scores = (struct scores){ 0 };
	buffer_puts(&scores->accuracy, "predictor,split,group,flights");
	for (enum measure measure = 0; measure < MEASURES; measure++) {
		const char *name = accuracy_name(measure);

		buffer_printf(&scores->accuracy, ",%s,%s_low,%s_high", name, name, name);
	}
	buffer_puts(&scores->accuracy, "\n");
	for (int i = 0; i < COUNT_OF(SPLITS); i++)
		score_split(bench, &SPLITS[i], scores);
	buffer_puts(&scores->misses,
		"predictor,match,frame,cycle,side,unum,outcome,next_side,next_unum,steps,p_lost,"
		"pred_side,pred_unum,pred_steps\n");
	for (int predictor = 0; predictor < bench->predictors; predictor++)
		list_misses(bench, predictor, &scores->misses);
}

void scores_free(struct scores *scores)
{
	free(scores->accuracy.text);
	free(scores->misses.text);
	free(scores->reliability.text);
	free(scores->roc.text);
	free(scores->timing.text);
}
