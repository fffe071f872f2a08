/* onetwo explain: why a moment was, or was not, a one-two. */
#include <stdio.h>

#include "base/memory.h"
#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/instant.h"
#include "cli/message.h"
#include "cli/settings.h"
#include "replay/scouting.h"
#include "report/picture/explain_picture.h"
#include "report/plot/plot.h"
#include "words/explain_words.h"
#include "words/print.h"

struct request {
	struct settings settings;
	struct instant instant;
	const char *log, *picture;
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
	const struct command_line line = { "explain", "LOG", 1, 1,
		"Say and draw what a player's choice was worth, and why a one-two was or was not "
		"on.",
		{ request->instant.options, own, request->settings.onetwo_options,
			request->settings.model_options } };

	request->log = options_parse(&line, argc, argv).items[0];
	instant_require(&request->instant, &line);
}

/* Without gnuplot the words stand alone, unless a picture was asked for by name. */
static bool draw(const struct request *request, const struct onetwo_inputs *inputs,
	const struct explanation *explanation, struct error *err)
{
	if (!plot_is_available(err)) {
		if (!request->picture)
			message_say("%s", err->text);
		return !request->picture;
	}
	char *standard = memory_format("explain-%d.svg",
		match_frame(inputs->replay->match, explanation->asked_frame)->cycle);
	const char *path = request->picture ? request->picture : standard;
	bool drawn = explain_draw(inputs, explanation, path, err);

	if (drawn)
		print_line("Picture: %s", path);
	free(standard);
	return drawn;
}

static bool explain(const struct request *request, const struct match *match, struct error *err)
{
	const struct analysis_options *options = &request->settings.analysis;
	struct analysis analysis = { .match = match, .options = options };
	const struct onetwo_inputs inputs = { &analysis.replay, &analysis.events,
		&options->predictor, &options->onetwo,
		&(struct scouting){ .replay = &analysis.replay } };
	struct explanation explanation;
	int frame;

	if (!instant_find(&request->instant, request->log, match, &frame, err))
		return false;
	if (request->player != NOBODY &&
		!player_is_on_pitch(&match_frame(match, frame)->players[request->player]))
		return error_set(err, "%s: player %s%d is not on the pitch in frame %d",
			request->log, side_name(player_side(request->player)),
			player_unum(request->player), frame);
	for (enum analysis_stage stage = STAGE_REPLAY; stage <= STAGE_ONETWOS; stage++)
		analysis_run_stage(&analysis, stage);
	explanation_make(&inputs, &analysis.decisions, &analysis.onetwos, frame, request->player,
		&explanation);
	explain_print(&inputs, &explanation);
	bool done = request->no_plots || explanation.player == NOBODY ||
		draw(request, &inputs, &explanation, err);

	analysis_free(&analysis);
	return done;
}

int explain_main(int argc, char **argv)
{
	struct request request;
	struct match match;
	struct error err;

	parse(argc, argv, &request);
	if (!settings_finish(&request.settings, &err))
		return message_fail(&err);
	int status = (int)inputs_read_one(request.log, &match);

	if (status != EXIT_CANNOT_RUN && !explain(&request, &match, &err))
		status = message_fail(&err);
	match_free(&match);
	return status;
}
