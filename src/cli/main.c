/* onetwo: offline analysis of RoboCup 2D logs. */
#include <stdio.h>

#include "base/file.h"
#include "cli/commands.h"
#include "cli/message.h"
#include "cli/options.h"
#include "words/column_docs.h"

static int columns_main(int argc, char **argv)
{
	const struct command_line line = { "columns", "[TABLE]", 0, 1,
		"Define the columns of every table, or of one such as teams, in Markdown.", { 0 } };
	struct operands names = options_parse(&line, argc, argv);

	if (!column_docs_print(names.count ? names.items[0] : NULL))
		options_refuse(&line, "there is no table '%s'", names.items[0]);
	return EXIT_DONE;
}

static const struct subcommand COMMANDS[] = {
	{ "analyze", analyze_main, "find one-twos and events; write tables, plots and a report" },
	{ "intercept", intercept_main, "score intercept predictors against what happened" },
	{ "fit", fit_main, "fit the model to games and trials" },
	{ "rate", rate_main, "give the chance that one-twos from a file come off" },
	{ "explain", explain_main,
		"say what happened at a moment, and what would have been better" },
	{ "clip", clip_main, "write one moment as an HTML file or an animated GIF" },
	{ "compare", compare_main, "check a result folder against a baseline" },
	{ "ab", ab_main, "test whether a team got better or worse" },
	{ "team", team_main, "say what costs a team most, over all its games" },
	{ "scout", scout_main, "say how a team plays, for someone who must play it" },
	{ "query", query_main, "ask a result folder anything in SQL" },
	{ "play", play_main, "play whole games in rcssserver, until a verdict is reached" },
	{ "drill", drill_main, "play logged moments, advice or plans again in rcssserver" },
	{ "merge", merge_main, "join result folders" },
	{ "export", export_main, "write tracking data, actions or scenes for other tools" },
	{ "formation", formation_main, "learn, query or plot a team's formation" },
	{ "columns", columns_main, "define every table and column, in Markdown" },
	{ 0 },
};

int main(int argc, char **argv)
{
	file_fill_standard_descriptors();

	int status = options_dispatch(
		"onetwo", "Analyse RoboCup 2D (rcssserver) logs offline.", COMMANDS, argc, argv);
	struct error err;

	if (fflush(stdout) == 0 && !ferror(stdout))
		return status;
	error_system(&err, "standard output", "write");
	return message_fail(&err);
}
