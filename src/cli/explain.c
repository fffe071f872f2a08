/* onetwo explain: what happened at a moment, and why it was, or was not, an opportunity. */
#include <getopt.h>
#include <string.h>

#include "analysis/tables.h"
#include "base/file.h"
#include "base/memory.h"
#include "cli/commands.h"
#include "cli/explain_source.h"
#include "cli/inputs.h"
#include "cli/instant.h"
#include "replay/scouting.h"
#include "report/page/match_page.h"
#include "report/picture/explain_picture.h"
#include "report/plot/plot.h"
#include "words/explain_words.h"
#include "words/print.h"

struct request {
	struct settings settings;
	struct instant instant;
	const char *path, *match, *picture;
	bool no_plots;
	int player;
};

static bool parse_player(void *player, const char *value)
{
	char *end;
	enum side side = value[0] == 'l' ? SIDE_LEFT : value[0] == 'r' ? SIDE_RIGHT : SIDE_NONE;

	if (side == SIDE_NONE)
		return false;
	long unum = strtol(value + 1, &end, 10);

	if (*end || unum < 1 || unum > TEAM_PLAYERS)
		return false;
	*(int *)player = player_index(side, (int)unum);
	return true;
}

static void parse(int argc, char **argv, struct request *request)
{
	*request = (struct request){ .player = NOBODY };
	settings_init(&request->settings);
	instant_init(&request->instant);
	const struct option_spec own[] = {
		{ .name = "match",
			.value = "NAME",
			.text = &request->match,
			.help = "which match of the folder, as team prints it" },
		{ .name = "player",
			.value = "WHO",
			.each = parse_player,
			.context = &request->player,
			.help = "side and number, as in l7 (default: whoever has the ball)" },
		{ .name = "output",
			.letter = 'o',
			.value = "FILE",
			.text = &request->picture,
			.help = "the picture, .svg or .png (default: explain-CYCLE.svg)" },
		{ .name = "no-plots", .flag = &request->no_plots, .help = "draw no picture" },
		{ 0 },
	};
	const struct command_line line = { "explain", "LOG|RUN", 1, 1,
		"Say and draw what happened at a moment of a log, or of a match in a result "
		"folder.\n"
		"For a kick in open play, say what the choice was worth, and why a one-two was or\n"
		"was not on. For a set piece, a foul, an offside or a goal, say who did what.",
		{ request->instant.options, own, request->settings.onetwo_options,
			request->settings.model_options } };

	request->path = options_parse(&line, argc, argv).items[0];
	instant_require(&request->instant, &line);
}

/* Parse again, with the options that made the folder in front of those that were given. */
static void adopt_options(
	const struct package *package, int argc, char **argv, struct request *request)
{
	char *words[PACKAGE_MOST_OPTIONS];
	ARRAY(char *) all = { 0 };
	int count = 0;

	ARRAY_PUSH(&all, argv[0]);
	for (int i = 0; i < package->option_count; i++)
		for (const struct option_spec *spec = request->settings.onetwo_options; spec->name;
			spec++)
			if (strcmp(spec->name, package->options[i].name) == 0) {
				words[count] = memory_format(
					"--%s=%s", spec->name, package->options[i].value);
				ARRAY_PUSH(&all, words[count]);
				count++;
			}
	for (int i = 1; i <= argc; i++)
		ARRAY_PUSH(&all, argv[i]);
	optind = 0;
	parse(all.count - 1, all.items, request);
	while (count)
		free(words[--count]);
	free(all.items);
}

/* One of `explanation` and `stoppage` is drawn. */
struct subject {
	const struct onetwo_inputs *inputs;
	const struct explanation *explanation;
	const struct stoppage *stoppage;
	int cycle; /* that was asked for */
};

/* Without gnuplot the words stand alone, unless a picture was asked for by name. */
static bool draw(const struct request *request, struct subject subject, struct error *err)
{
	if (!plot_is_available(err)) {
		if (!request->picture)
			message_say("%s", err->text);
		return !request->picture;
	}
	char *standard = memory_format("explain-%d.svg", subject.cycle);
	const char *path = request->picture ? request->picture : standard;
	bool drawn = subject.stoppage
		? explain_draw_stoppage(subject.inputs->replay->match, subject.stoppage, path, err)
		: explain_draw(subject.inputs, subject.explanation, path, err);

	if (drawn)
		print_line("Picture: %s", path);
	free(standard);
	return drawn;
}

static struct explain_time time_asked(const struct instant *instant)
{
	return instant->frame >= 0 ? (struct explain_time){ "frame", instant->frame }
				   : (struct explain_time){ "cycle", instant->cycle };
}

/* The clock stands still after a whistle, so all the frames that follow it share its cycle. */
static struct explain_time time_in_log(const struct instant *instant, const struct frame *frame)
{
	return frame_is_play_on(frame) || mode_is_restart(frame->mode.kind)
		? time_asked(instant)
		: (struct explain_time){ "cycle", frame->cycle };
}

static bool tell_moment(const struct request *request, const struct analysis *analysis, int frame,
	struct error *err)
{
	const struct frame *asked = match_frame(analysis->match, frame);
	const struct onetwo_inputs inputs = { &analysis->replay, &analysis->events,
		&analysis->options->predictor, &analysis->options->onetwo,
		&(struct scouting){ .replay = &analysis->replay } };
	struct explain_tables tables = { 0 };
	struct explanation explanation;
	struct stoppage stoppage;

	explain_source_analysed(analysis, &tables);
	explanation_make(&inputs, &analysis->decisions, &analysis->onetwos, frame, request->player,
		&explanation);
	bool is_stoppage =
		explain_rows_stoppage(&tables, time_in_log(&request->instant, asked), &stoppage);
	bool has_more =
		!is_stoppage || request->player != NOBODY || explanation_is_judged(&explanation);

	if (is_stoppage && has_more)
		putchar('\n');
	if (has_more)
		explain_print(&inputs, &explanation, &tables);
	explain_source_free(&tables);
	return request->no_plots || explanation.player == NOBODY ||
		draw(request,
			(struct subject){ &inputs, &explanation, is_stoppage ? &stoppage : NULL,
				asked->cycle },
			err);
}

/* `name` stands for the log in messages. */
static bool explain_log(const struct request *request, const char *name, const struct match *match,
	struct error *err)
{
	struct analysis analysis;
	int frame;

	if (!instant_find(&request->instant, name, match, &frame, err))
		return false;
	if (request->player != NOBODY &&
		!player_is_on_pitch(&match_frame(match, frame)->players[request->player]))
		return error_set(err, "%s: player %s%d is not on the pitch in frame %d", name,
			side_name(player_side(request->player)), player_unum(request->player),
			frame);
	analysis_run(match, &request->settings.analysis, &analysis);
	bool done = tell_moment(request, &analysis, frame, err);

	analysis_free(&analysis);
	return done;
}

static void point_to_viewer(const struct import *import, int row, struct explain_time time)
{
	char *name = match_page_name(&import->matches, row);
	char *page = memory_format("%s/report/%s.html", import->folder, name);

	if (file_exists(page))
		print_line("Watch: %s#%s=%d", page, time.column, time.value);
	free(page);
	free(name);
}

/* `why` is the reason that the log cannot be used. */
static bool explain_stored(const struct request *request, struct stored_run *run, int row,
	const char *why, struct error *err)
{
	const struct rows *matches = &run->import.matches;
	const char *name = import_name(&run->import, row);
	struct explain_time time = time_asked(&request->instant);
	int last = request->instant.frame >= 0 ? rows_int(matches, row, "frames") - 1
					       : rows_int(matches, row, "last_cycle");
	struct explain_tables tables = { 0 };

	if (time.value > last)
		return error_set(
			err, "%s: no %s %d: the last is %d", name, time.column, time.value, last);
	bool fine = explain_source_stored(run, row, &tables, err);

	if (fine) {
		message_say("%s: %s. This is what the tables hold. For the picture and the search, "
			    "give the log, or its folder, in place of %s",
			name, why, request->path);
		explain_rows_alone(&tables, time, request->player);
		point_to_viewer(&run->import, row, time);
	}
	explain_source_free(&tables);
	return fine &&
		(!request->picture || request->no_plots ||
			error_set(err, "%s: cannot be drawn without the log", request->picture));
}

static int explain_results(struct request *request, int argc, char **argv)
{
	struct stored_run run;
	struct match match = { 0 };
	struct error err, why;
	int row, status = EXIT_DONE;
	bool fine = run_open(request->path, tables_at, &run, &err) &&
		explain_source_find(&run, request->match, &row, &err);

	if (fine)
		adopt_options(&run.import.package, argc, argv, request);
	fine = fine && settings_finish(&request->settings, &err);
	if (fine && explain_source_reread(&run, row, &request->settings, &match, &why)) {
		status = (int)inputs_say_outcome(&match);
		fine = explain_log(request, import_name(&run.import, row), &match, &err);
	} else if (fine) {
		fine = explain_stored(request, &run, row, why.text, &err);
	}
	match_free(&match);
	run_free(&run);
	return fine ? status : message_fail(&err);
}

int explain_main(int argc, char **argv)
{
	struct request request;
	struct match match;
	struct error err;

	parse(argc, argv, &request);
	if (explain_source_is_results(request.path))
		return explain_results(&request, argc, argv);
	if (!settings_finish(&request.settings, &err))
		return message_fail(&err);
	int status = (int)explain_source_read(request.path, request.match, &match);

	if (status != EXIT_CANNOT_RUN && !explain_log(&request, request.path, &match, &err))
		status = message_fail(&err);
	match_free(&match);
	return status;
}
