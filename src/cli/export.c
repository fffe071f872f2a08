/* onetwo export, and those of its subcommands that only make a table of each game. */
#include "cli/export.h"

#include "analysis/export/exports.h"
#include "cli/commands.h"
#include "cli/endings.h"
#include "cli/export_batch.h"
#include "cli/settings.h"
#include "replay/build.h"

/* `settings` is NULL unless the rows need an analysis. */
static int export_table(const char *command, const char *about, struct export_batch batch,
	struct settings *settings, int argc, char **argv)
{
	const struct option_spec own[] = { OPTION_EXPORT_OUTPUT(&batch.output),
		OPTION_EXPORT_TEAM(&batch.team), OPTION_JOBS(&batch.threads), { 0 } };
	const struct command_line line = { command, "PATH...", 1, OPERANDS_ANY, about,
		{ own, settings ? settings->model_options : NULL } };
	struct error err;

	if (settings)
		settings_init(settings);
	struct operands paths = options_parse(&line, argc, argv);

	endings_require(&line, batch.output, EXPORT_ENDINGS);
	if (settings && !settings_finish(settings, &err))
		return message_fail(&err);
	batch.context = settings;
	batch.with_commands = settings;
	return (int)export_batch_run(&batch, paths);
}

static void stream_tracking(
	void *context, const struct export_game *game, struct row_stream *output)
{
	uint32_t players = match_players(&game->match);

	(void)context;
	for (int frame = 0; frame < game->match.frames.count; frame++) {
		tracking_write(&game->match, frame, players, game->view, &output->writer);
		row_stream_drain(output);
	}
}

static void write_types(void *context, const struct export_game *game, struct row_writer *writer)
{
	(void)context;
	types_write(&game->match, writer);
}

static void write_flights(void *context, const struct export_game *game, struct row_writer *writer)
{
	struct replay replay;

	(void)context;
	replay_build(&game->match, &replay);
	flight_scenes_write(&replay, game->view, writer);
	replay_free(&replay);
}

static void write_analysed(void *context, const struct export_game *game, struct row_writer *writer)
{
	const struct settings *settings = context;
	struct analysis analysis = { .match = &game->match, .options = &settings->analysis };
	bool is_spadl = writer->table == &spadl_table;

	for (enum analysis_stage stage = 0; stage <= (is_spadl ? STAGE_EVENTS : STAGE_ONETWOS);
		stage++)
		analysis_run_stage(&analysis, stage);
	(is_spadl ? spadl_write : kick_scenes_write)(&analysis, game->view, writer);
	analysis_free(&analysis);
}

#define PATHS "A PATH is a log, an archive, a folder, or - for standard input."

static int tracking_main(int argc, char **argv)
{
	return export_table("export tracking",
		"Write a CSV row for the ball and for each player in every frame."
		"\n" PATHS,
		(struct export_batch){ .table = &tracking_table, .stream = stream_tracking }, NULL,
		argc, argv);
}

static int types_main(int argc, char **argv)
{
	return export_table("export types",
		"Write a CSV row with the parameters of each player type.\n" PATHS,
		(struct export_batch){ .table = &types_table, .write = write_types }, NULL, argc,
		argv);
}

static int flights_main(int argc, char **argv)
{
	return export_table("export flights",
		"Write the scene after each kick, as a CSV row for each player, with who touched\n"
		"the ball next. That is enough to run an intercept predictor without a log."
		"\n" PATHS,
		(struct export_batch){ .table = &flight_scenes_table, .write = write_flights },
		NULL, argc, argv);
}

static int scenes_main(int argc, char **argv)
{
	struct settings settings;

	return export_table("export scenes",
		"Write the scene before each kick in open play, as a CSV row for each player. The\n"
		"rows say what the kicker could have chosen, and what he chose."
		"\n" PATHS,
		(struct export_batch){ .table = &kick_scenes_table, .write = write_analysed },
		&settings, argc, argv);
}

static int spadl_main(int argc, char **argv)
{
	struct settings settings;

	return export_table("export spadl",
		"Write the actions on the ball as CSV, in socceraction's SPADL format. The home\n"
		"team is the one that --team names, or else the left one."
		"\n" PATHS,
		(struct export_batch){ .table = &spadl_table,
			.match_heading = "game_id",
			.write = write_analysed },
		&settings, argc, argv);
}

int export_main(int argc, char **argv)
{
	static const struct subcommand EXPORTS[] = {
		{ "tracking", tracking_main, "a CSV row for each frame and object" },
		{ "commands", export_commands_main, "a CSV row for each command in the .rcl" },
		{ "types", types_main, "each player type's parameters" },
		{ "scenes", scenes_main, "the scene before each kick, and the choices in it" },
		{ "flights", flights_main, "the scene after each kick, and who got the ball" },
		{ "spadl", spadl_main, "actions for socceraction" },
		{ "kloppy", export_kloppy_main, "tracking for kloppy" },
		{ "scenario", export_scenario_main, "trainer commands that set a moment up again" },
		{ 0 },
	};

	return options_dispatch(
		"onetwo export", "Write the logs' data for other tools.", EXPORTS, argc, argv);
}
