/* onetwo ab: did a team get better or worse between two sets of games, and what changed? */
#include "cli/commands.h"
#include "cli/verdict.h"
#include "math/contrast.h"

int ab_main(int argc, char **argv)
{
	const char *output = NULL;
	struct verdict verdict;

	verdict_init(&verdict);
	const struct option_spec own[] = {
		{ .name = "team",
			.value = "NAME",
			.text = &verdict.teams[GROUP_A],
			.help = "the team to judge, on either side (required)" },
		{ .name = "team-b",
			.value = "NAME",
			.text = &verdict.teams[GROUP_B],
			.help = "its name in RUN_B, if another" },
		{ .name = "output",
			.letter = 'o',
			.value = "DIR",
			.text = &output,
			.help = "also write tables, and a page with moments to watch" },
		{ 0 },
	};
	const struct command_line line = { "ab", "RUN_A RUN_B --team NAME", 2, 2,
		"Say what a team does differently from one result folder to another, and whether\n"
		"it got worse. You may run this again after every game. The exit status is 0 if\n"
		"the games rule out a worsening by DROP, 1 if B is worse or crashes more, and 2\n"
		"if more games are needed. A METRIC is goal_difference, win_rate, or a column\n"
		"that has a better direction in 'onetwo columns teams'.",
		{ own, verdict.options } };
	char **folders = options_parse(&line, argc, argv).items;

	if (!verdict.teams[GROUP_A] || !*verdict.teams[GROUP_A])
		options_refuse(&line, "expected --team NAME");
	if (!verdict.teams[GROUP_B])
		verdict.teams[GROUP_B] = verdict.teams[GROUP_A];
	verdict.folders[GROUP_A] = folders[0];
	verdict.folders[GROUP_B] = folders[1];
	int status = verdict_tell(&verdict, output);

	verdict_free(&verdict);
	return status;
}
