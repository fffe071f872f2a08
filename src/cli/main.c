/* onetwo: offline analysis of RoboCup 2D logs. */
#include <stdio.h>

#include "cli/commands.h"
#include "cli/message.h"
#include "cli/options.h"

static int export_main(int argc, char **argv)
{
	static const struct subcommand EXPORTS[] = {
		{ "tracking", export_tracking_main, "a CSV row for each frame and object" },
		{ "commands", export_commands_main, "a CSV row for each command in the .rcl" },
		{ "scenario", export_scenario_main, "trainer commands that set a moment up again" },
		{ 0 },
	};

	return options_dispatch(
		"onetwo export", "Write a log's data for other tools.", EXPORTS, argc, argv);
}

static const struct subcommand COMMANDS[] = {
	{ "analyze", analyze_main, "find one-twos and events; write tables, plots and a report" },
	{ "intercept", intercept_main, "score intercept predictors against what happened" },
	{ "fit", fit_main, "fit the calibrated predictor and the threat surface" },
	{ "explain", explain_main, "say why a moment was, or was not, an opportunity" },
	{ "compare", compare_main, "check a result folder against a baseline" },
	{ "ab", ab_main, "test whether a team got better or worse" },
	{ "merge", merge_main, "join result folders" },
	{ "export", export_main, "write tracking data, commands or a trainer scenario" },
	{ "formation", formation_main, "learn, query or plot a team's formation" },
	{ "columns", columns_main, "define every table and column, in Markdown" },
	{ 0 },
};

int main(int argc, char **argv)
{
	int status = options_dispatch(
		"onetwo", "Analyse RoboCup 2D (rcssserver) logs offline.", COMMANDS, argc, argv);
	struct error err;

	if (fflush(stdout) == 0 && !ferror(stdout))
		return status;
	error_system(&err, "standard output", "write");
	return message_fail(&err);
}
