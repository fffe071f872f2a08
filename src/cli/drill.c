/* onetwo drill: logged moments, advice or plans, played again in rcssserver. */
#include "cli/drill.h"

#include "cli/commands.h"
#include "cli/hosting.h"
#include "rating/threat.h"
#include "server/interrupt.h"
#include "words/print.h"

enum { MOMENT_RUNS = 10, ADVICE_RUNS = 2, MOST_RUNS = 1000, MOMENT_STEPS = 100, MOST_STEPS = 250 };

void left_out_add(struct left_out *rows, long line, const char *cause)
{
	if (rows->count++ == 0 || (cause && !rows->cause))
		*rows = (struct left_out){ rows->count, line, cause };
}

bool drill_may_start(const char *path, int total, struct left_out rows)
{
	if (rows.count)
		message_say("%s: %d of %d row%s left out, as line %ld is: %s", path, rows.count,
			total, total == 1 ? " is" : "s are", rows.line,
			rows.cause ? rows.cause : "no log of its match was read");
	if (rows.count == total)
		message_say("%s: there is nothing to play", path);
	return rows.count < total;
}

void drill_add_venue(void *context, int input, void *venue)
{
	struct drill_request *request = *(struct drill_request **)context;

	(void)input;
	for (struct venue *each = venue; each; each = each->other)
		ARRAY_PUSH(&request->schedule.venues, each);
}

enum exit_status drill_play(struct schedule *schedule, int *played)
{
	interrupt_catch();
	struct drill_tally tally = schedule_play(schedule);

	*played = tally.played;
	if (tally.unsettled)
		message_say(
			"%d run%s left out: each time, a tackle or a whistle came in the run-up",
			tally.unsettled, tally.unsettled == 1 ? " is" : "s are");
	if (tally.played && (tally.was_stopped || tally.mishaps))
		message_say("%d of %d runs were finished, and are kept", tally.played, tally.total);
	if (tally.was_stopped || !tally.played)
		return EXIT_CANNOT_RUN;
	return tally.mishaps ? EXIT_DAMAGED_LOGS : EXIT_DONE;
}

static void check_usage(
	const struct command_line *line, const struct drill_request *request, const char *defenders)
{
	const char *const *commands = request->schedule.teams.commands;

	if (!!request->plans + !!request->moments + !!request->advice != 1)
		options_refuse(line,
			"say what to play, with one of --advice FILE, --moments FILE or --plans "
			"FILE");
	if (request->plans && !defenders)
		options_refuse(line, "--plans needs --defenders COMMAND");
	if (request->plans &&
		(commands[SIDE_LEFT] || commands[SIDE_RIGHT] || request->output || request->team ||
			request->steps || request->replace || request->no_plots))
		options_refuse(line,
			"--plans prints its trials, and takes only --defenders, --runs, "
			"--wait and -j");
	if (request->plans)
		return;
	const char *option = request->moments ? "--moments" : "--advice";

	if (!commands[SIDE_LEFT] || !commands[SIDE_RIGHT] || defenders)
		options_refuse(line,
			"%s needs --left COMMAND and --right COMMAND, and no --defenders", option);
	if (!request->output)
		options_refuse(line, "%s needs a result folder, with -o DIR", option);
	if (request->advice && request->schedule.runs > MOST_RUNS / 2)
		options_refuse(line, "--advice takes at most %d runs each way", MOST_RUNS / 2);
}

static void fill_in_defaults(struct drill_request *request)
{
	struct schedule *schedule = &request->schedule;

	if (!schedule->runs)
		schedule->runs = request->plans ? 1 : request->advice ? ADVICE_RUNS : MOMENT_RUNS;
	if (request->advice)
		schedule->runs *= 2;
	if (!request->steps)
		request->steps = request->advice ? THREAT_FRAMES : MOMENT_STEPS;
}

int drill_main(int argc, char **argv)
{
	struct drill_request request = {
		.schedule = { .servers = 1, .say = message_say, .progress = message_progress }
	};
	struct schedule *schedule = &request.schedule;
	const char *defenders = NULL;
	struct hosting hosting;

	hosting_init(&hosting);
	const struct option_spec options[] = {
		{ .name = "moments",
			.value = "FILE",
			.text = &request.moments,
			.help = "a CSV file with match and frame" },
		{ .name = "advice",
			.value = "FILE",
			.text = &request.advice,
			.help = "rows of decisions.csv, to play as he chose and as advised" },
		{ .name = "left",
			.value = "COMMAND",
			.text = &schedule->teams.commands[SIDE_LEFT],
			.help = "starts the team that plays the log's left side" },
		{ .name = "right",
			.value = "COMMAND",
			.text = &schedule->teams.commands[SIDE_RIGHT],
			.help = "and the right" },
		{ .name = "team",
			.value = "NAME",
			.text = &request.team,
			.help = "--left plays this team of the logs, whichever end it had" },
		{ .name = "steps",
			.value = "N",
			.integer = &request.steps,
			.low = 1,
			.high = MOST_STEPS,
			.help = "the time limit of a run, in steps (default: 100; for advice, "
				"150)" },
		{ .name = "output",
			.letter = 'o',
			.value = "DIR",
			.text = &request.output,
			.help = "the result folder" },
		{ .name = "replace",
			.flag = &request.replace,
			.help = "let the matches that it holds go" },
		{ .name = "no-plots",
			.flag = &request.no_plots,
			.help = "write the tables only, without plots and report" },
		{ .name = "plans",
			.value = "FILE",
			.text = &request.plans,
			.help = "a CSV file of one-twos, passes, carries and shots" },
		{ .name = "defenders",
			.value = "COMMAND",
			.text = &defenders,
			.help = "starts the team that defends against them" },
		{ .name = "runs",
			.value = "N",
			.integer = &schedule->runs,
			.low = 1,
			.high = MOST_RUNS,
			.help = "play each row N times (default: 10; advice 2 each way; a plan "
				"1)" },
		{ .name = "jobs",
			.letter = 'j',
			.value = "N",
			.integer = &schedule->servers,
			.low = 1,
			.high = 64,
			.help = "run N servers at once (default: 1)" },
		{ 0 },
	};
	const struct command_line line = { "drill", "PATH...", 1, OPERANDS_ANY,
		"Play logged moments again in rcssserver, between two real teams, and write a "
		"result\n"
		"folder. With --advice, each moment begins with the player's own kick and with "
		"the\n"
		"advised one in turn. With --plans, scripted attackers play, and trials are "
		"printed\n"
		"for 'onetwo fit'. A COMMAND starts a team as for 'onetwo play'. A PATH holds the "
		"logs.",
		{ options, hosting.options } };

	request.paths = options_parse(&line, argc, argv);
	check_usage(&line, &request, defenders);
	if (request.plans)
		schedule->teams.commands[SIDE_RIGHT] = defenders;
	fill_in_defaults(&request);
	struct error err;

	if (!hosting_begin(&hosting, schedule->teams.commands, SIDES, &schedule->servers, &err))
		return message_fail(&err);
	schedule->teams.wait = hosting.wait;
	schedule->teams.network = hosting.network;
	int status = request.plans ? drill_plans(&request) : drill_moments(&request);

	schedule_free(schedule);
	return status;
}
