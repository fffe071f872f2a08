/* onetwo intercept: score predictors against what happened. */
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "bench/predictions.h"
#include "bench/scores.h"
#include "cli/commands.h"
#include "cli/copies.h"
#include "cli/message.h"
#include "cli/replays.h"
#include "cli/settings.h"
#include "report/plot/plot.h"
#include "store/folder.h"
#include "words/print.h"

struct run {
	const char *output, *predictions_path;
	bool all_flights, no_plots;
	int threads, format;
	struct settings settings;
	struct bench bench;
	struct predictions predictions;
	struct folder folder;
	struct copies copies;
};

struct game {
	struct team teams[SIDES];
	struct bench_flights flights;
};

static void *gather_game(void *context, const struct replay *replay)
{
	const struct run *run = context;
	struct game *game = MEMORY_NEW(struct game, 1);

	memcpy(game->teams, replay->match->teams, sizeof game->teams);
	bench_gather(replay, &run->settings.fitted, &game->flights);
	return game;
}

static void pool_game(void *context, int input, void *result)
{
	struct run *run = context;
	struct game *game = result;

	memcpy(run->bench.teams[input], game->teams, sizeof game->teams);
	ARRAY_EACH (flight, &game->flights.list) {
		flight->match = input;
		flight->is_scored = !run->predictions_path && flight->next_player != NOBODY &&
			(flight->is_standard || run->all_flights);
		if (flight->is_scored || run->predictions_path)
			ARRAY_PUSH(&run->bench.flights.list, *flight);
	}
	free(game->flights.list.items);
	free(game);
}

/* Copies go only now, since a user's predictions may name any one of them. Returns the count. */
static int keep_scored_flights(struct run *run)
{
	struct bench *bench = &run->bench;
	int kept = 0, match = -1;
	bool counts = false;

	ARRAY_EACH (flight, &bench->flights.list) {
		if (flight->is_scored && flight->match != match) {
			match = flight->match;
			counts = copies_count(&run->copies, &bench->inputs.list.items[match]);
		}
		if (flight->is_scored && counts)
			bench->flights.list.items[kept++] = *flight;
	}
	return bench->flights.list.count = kept;
}

static bool choose_flights(struct run *run, struct error *err)
{
	struct bench *bench = &run->bench;
	struct predictions *own = &run->predictions;

	bench->predictors = run->predictions_path ? BENCH_PREDICTORS : PREDICTOR_KINDS;
	if (run->predictions_path &&
		!predictions_match(
			run->predictions_path, &bench->inputs, &bench->flights, own, err))
		return false;
	int kept = keep_scored_flights(run);

	if (kept == 0 && own->rows > 0)
		return error_set(
			err, "no row matches a flight; the first is %s", own->first_unmatched.text);
	if (kept == 0 && run->predictions_path)
		return error_set(
			err, "%s: there are no rows below the header", run->predictions_path);
	if (kept == 0)
		return error_set(err, "these logs hold no flight that can be scored");
	if (own->matched < own->rows)
		message_say("%d of %d rows were not matched (see unmatched.csv); the first is %s",
			own->rows - own->matched, own->rows, own->first_unmatched.text);
	return true;
}

static void draw_plots(const struct run *run, const struct scores *scores)
{
	const struct {
		const char *name, *data, *title;
	} plots[] = {
		{ "reliability", scores->reliability.text, "Do the stated chances hold?" },
		{ "roc", scores->roc.text, "Telling lost balls from kept ones" },
		{ "timing", scores->timing.text, "Timing of the next touch" },
	};
	int flights = run->bench.flights.list.count;
	char *note = memory_format("%d flight%s", flights, plural(flights));
	struct error err;
	bool drawn = plot_is_available(&err);

	for (int i = 0; drawn && i < COUNT_OF(plots); i++) {
		char *path = memory_format(
			"%s/%s.%s", run->folder.stage, plots[i].name, PLOT_FORMATS[run->format]);

		drawn = !plots[i].data ||
			plot_draw(
				&(struct plot){ plots[i].name, plots[i].data,
					{ plots[i].title, note, run->predictions_path ? "4" : "3" },
					path },
				&err);
		free(path);
	}
	if (!drawn)
		message_say("%s", err.text);
	free(note);
}

/* The two that matter most in play, in words and with their intervals. */
static void print_side_errors(const struct run *run, const struct scores *scores)
{
	static const struct {
		enum measure measure;
		const char *words;
	} SHARES[] = { { MEASURE_SIDE_ERROR, "Wrong side" },
		{ MEASURE_UNSAFE_ALLOWED, "Lost passes called safe" } };
	bool has_intervals = false;

	for (int i = 0; i < COUNT_OF(SHARES); i++) {
		enum measure measure = SHARES[i].measure;

		if (!isnan(scores->overall[0].value[measure]))
			printf("%s\n", SHARES[i].words);
		for (int predictor = 0; predictor < run->bench.predictors; predictor++) {
			const struct accuracy *accuracy = &scores->overall[predictor];

			if (isnan(accuracy->value[measure]))
				continue;
			printf("  %-12s%5.1f%%", bench_predictor_name(predictor),
				100 * accuracy->value[measure]);
			if (!isnan(accuracy->low[measure])) {
				printf("  (%.1f to %.1f)", 100 * accuracy->low[measure],
					100 * accuracy->high[measure]);
				has_intervals = true;
			}
			printf("\n");
		}
	}
	printf("%s\n",
		has_intervals ? "In brackets: 95% intervals, from resampling whole games.\n" : "");
}

static void print_summary(const struct run *run, const struct scores *scores)
{
	int flights = run->bench.flights.list.count;
	int logs = run->bench.inputs.list.count;

	printf("%d flight%s in %d log%s\n\n%-18s", flights, plural(flights), logs, plural(logs),
		"");
	for (int predictor = 0; predictor < run->bench.predictors; predictor++)
		printf("%12s", bench_predictor_name(predictor));
	for (enum measure measure = 0; measure < MEASURES; measure++) {
		printf("\n%-18s", accuracy_name(measure));
		for (int predictor = 0; predictor < run->bench.predictors; predictor++) {
			double value = scores->overall[predictor].value[measure];

			if (isnan(value))
				printf("%12s", "-");
			else
				printf("%12.4f", value);
		}
	}
	printf("\n\n");
	print_side_errors(run, scores);
	print_line("Intervals and splits: %s/accuracy.csv", run->folder.path);
	print_line("Worst misses:         %s/misses.csv", run->folder.path);
}

static bool write_scores(const struct run *run, struct error *err)
{
	const char *unmatched = run->predictions.unmatched.text;
	struct scores scores;

	scores_make(&run->bench, &scores);
	if (!run->no_plots)
		draw_plots(run, &scores);
	bool written = folder_write(&run->folder, "accuracy.csv", scores.accuracy.text, err) &&
		folder_write(&run->folder, "misses.csv", scores.misses.text, err) &&
		(!unmatched || folder_write(&run->folder, "unmatched.csv", unmatched, err)) &&
		folder_commit(&run->folder, "accuracy.csv", err);
	if (written)
		print_summary(run, &scores);
	scores_free(&scores);
	return written;
}

static int run_bench(struct run *run, struct operands paths)
{
	struct bench *bench = &run->bench;
	struct error err;

	if (!settings_finish(&run->settings, &err) ||
		(run->predictions_path && !predictions_check(run->predictions_path, &err)) ||
		!inputs_find(paths, &bench->inputs, &err) ||
		!folder_open(run->output, "intercept", &run->folder, &err) ||
		!folder_spares(&run->folder, run->predictions_path, &err))
		return message_fail(&err);
	bench->teams = memory_zeroed((size_t)bench->inputs.list.count, sizeof *bench->teams);
	copies_find(&bench->inputs, run->threads, &run->copies);
	if (run->predictions_path)
		copies_accept_any(&run->copies);
	int status = (int)replays_run(&(struct replays_job){ .inputs = &bench->inputs,
		.threads = run->threads,
		.context = run,
		.study = gather_game,
		.pool = pool_game });

	return choose_flights(run, &err) && write_scores(run, &err) ? status : message_fail(&err);
}

int intercept_main(int argc, char **argv)
{
	struct run run = { .output = "intercept-results" };

	settings_init(&run.settings);
	const struct option_spec options[] = {
		{ .name = "output",
			.letter = 'o',
			.value = "DIR",
			.text = &run.output,
			.help = "where tables and plots go (default intercept-results)" },
		{ .name = "predictions",
			.value = "FILE",
			.text = &run.predictions_path,
			.help = "score this CSV file too, and all on its flights" },
		{ .name = "all-flights",
			.flag = &run.all_flights,
			.help = "also score slow kicks, dribbles and tackles" },
		{ .name = "no-plots", .flag = &run.no_plots, .help = "write the tables only" },
		{ .name = "plot-format",
			.value = "NAME",
			.integer = &run.format,
			.choices = PLOT_FORMATS,
			.help = "svg (default) or png" },
		OPTION_JOBS(&run.threads),
		{ 0 },
	};
	const struct command_line line = { "intercept", "PATH...", 1, OPERANDS_ANY,
		"Score the built-in intercept predictors, and your own, against what happened. "
		"Your\n"
		"file has the columns match, frame (or cycle), and any of p_lost, pred_side, "
		"pred_unum\n"
		"and pred_steps.",
		{ options, run.settings.model_options } };
	int status = run_bench(&run, options_parse(&line, argc, argv));

	folder_close(&run.folder);
	inputs_free(&run.bench.inputs);
	copies_free(&run.copies);
	free(run.bench.teams);
	free(run.bench.flights.list.items);
	free(run.predictions.unmatched.text);
	return status;
}
