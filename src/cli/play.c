/* onetwo play: whole games in rcssserver, from two builds to a verdict. */
#include "cli/play.h"

#include <ctype.h>

#include "base/memory.h"
#include "base/parallel.h"
#include "cli/commands.h"
#include "cli/hosting.h"
#include "model/fitted.h"
#include "words/print.h"

enum { GAMES = 100, MOST_GAMES = 100000, MOST_SERVERS = 256, MOST_BUILDS = 200, LONGEST_NAME = 64 };

struct typed_builds {
	ARRAY(const char *) list;
};

/* The name is that of a folder, and part of the names of logs. */
static bool take_build(void *context, const char *value)
{
	struct typed_builds *builds = context;
	size_t size = 0;

	while (isalnum((unsigned char)value[size]) || (unsigned char)value[size] > 127 ||
		(size && value[size] && strchr("_.+-,@", value[size])) || value[size] == '_')
		size++;
	ARRAY_PUSH(&builds->list, value);
	return size && size <= LONGEST_NAME && value[size] == '=' && value[size + 1];
}

static bool take_opponent(void *context, const char *value)
{
	ARRAY_PUSH(&((struct play_night *)context)->opponents, value);
	return *value;
}

/* As the server takes it, with or without dashes; "half_time=10" is the server's own. */
static bool take_setting(void *context, const char *value)
{
	struct play_night *play = context;
	const char *name = value + strspn(value, "-");
	size_t size = strcspn(name, "=");

	if (!size || !name[size])
		return false;
	bool needs_module = !memchr(name, ':', size) && !arguments_match(name, "include=");
	char *setting = memory_format("%s%s", needs_module ? "server::" : "", name);

	if (bout_owns_option(setting))
		message_say("--set %s has no effect, since play sets this option itself", value);
	else
		arguments_add(setting, &play->settings);
	free(setting);
	return true;
}

static bool take_shard(void *context, const char *value)
{
	struct play_night *play = context;

	play->is_shard = true;
	return options_read_shard(value, MOST_GAMES, &play->plan.shard, &play->plan.shards);
}

static void add_builds(
	const struct command_line *line, const struct typed_builds *typed, struct play_night *play)
{
	if (typed->list.count > MOST_BUILDS)
		options_refuse(line, "more than the limit of %d builds", MOST_BUILDS);
	ARRAY_EACH (text, &typed->list) {
		const char *sign = strchr(*text, '=');

		ARRAY_EACH (earlier, &play->builds)
			if (span_is(span_between(*text, sign), earlier->name))
				options_refuse(line, "two builds are called '%s'", earlier->name);
		ARRAY_PUSH(&play->builds, (struct build){ 0 });
		build_init(play->output, span_between(*text, sign), sign + 1,
			ARRAY_LAST(&play->builds));
	}
}

static void check_usage(const struct command_line *line, const struct typed_builds *builds,
	const struct play_night *play)
{
	if (!play->output || !*play->output)
		options_refuse(line, "expected -o DIR");
	if (!builds->list.count)
		options_refuse(line, "expected --build NAME=COMMAND");
	if (!play->opponents.count)
		options_refuse(line, "expected --against COMMAND");
	if (play->replaces && (play->adds || play->is_shard))
		options_refuse(line, "--replace goes with neither --add nor --shard");
	if (play->baseline_team && !play->baseline)
		options_refuse(line,
			"--team names the team of a --baseline; play finds a build's name itself");
}

static bool begin_hosting(struct hosting *hosting, struct play_night *play, struct error *err)
{
	ARRAY(const char *) commands = { 0 };

	ARRAY_EACH (build, &play->builds)
		ARRAY_PUSH(&commands, build->command);
	ARRAY_EACH (opponent, &play->opponents)
		ARRAY_PUSH(&commands, *opponent);
	bool fine =
		hosting_begin(hosting, commands.items, commands.count, &play->plan.servers, err);

	free(commands.items);
	play->plan.rules =
		(struct bout_rules){ &play->settings, hosting->network, hosting->wait, NULL };
	return fine;
}

/* Before a game is played, or an earlier one let go. */
static bool check_model(const struct play_night *play, struct error *err)
{
	struct fitted *fitted = MEMORY_NEW(struct fitted, 1);
	bool fine = !play->model || fitted_load(play->model, fitted, err);

	free(fitted);
	return fine;
}

static int count_games(const struct play_night *play)
{
	int games = 0;

	ARRAY_EACH (build, &play->builds)
		games += build->games.count;
	return games;
}

static int say_what_is_kept(const struct play_night *play)
{
	int games = count_games(play);

	if (games)
		message_say("%s keeps %d game%s, and --add goes on from there", play->output, games,
			plural(games));
	ARRAY_EACH (build, &play->builds) {
		char *replaced = build_replaced_logs(build);

		if (replaced)
			message_say("%s has no new game, so its earlier logs still lie in %s",
				build->title, replaced);
		free(replaced);
	}
	return EXIT_CANNOT_RUN;
}

/* Without their reports, the tables and the verdict still stand. */
static bool draw_reports(struct play_night *play)
{
	bool are_drawn = true;
	struct error err;

	ARRAY_EACH (build, &play->builds)
		are_drawn &= play_analyse(play, build, true, &err);
	return are_drawn;
}

static int run(struct hosting *hosting, struct play_night *play)
{
	struct error err;
	int played;

	if (!begin_hosting(hosting, play, &err) || !check_model(play, &err) ||
		!play_find_baseline_team(play, &err) || !play_folder_open(play, &err))
		return message_fail(&err);
	if (!play_games(play, &played, &err)) {
		message_fail(&err);
		return say_what_is_kept(play);
	}
	if (play->is_shard || !play->plan.games)
		return EXIT_DONE;
	if (!played)
		message_say("no game was needed: what follows is from the %d that %s already held",
			count_games(play), play->output);
	if (!play->no_plots)
		play->no_plots = !draw_reports(play);
	return play_tell(play);
}

static void release(struct play_night *play)
{
	play_folder_close(play);
	ARRAY_EACH (build, &play->builds)
		build_free(build);
	free(play->builds.items);
	free(play->opponents.items);
	arguments_free(&play->settings);
	verdict_free(&play->verdict);
	free(play->placings);
	free(play->found_baseline_team);
}

int play_main(int argc, char **argv)
{
	struct play_night play = {
		.plan = { .games = GAMES, .shard = 1, .shards = 1, .servers = parallel_cores() }
	};
	struct typed_builds builds = { 0 };
	struct hosting hosting;

	hosting_init(&hosting);
	verdict_init(&play.verdict);
	const struct option_spec options[] = {
		{ .name = "output",
			.letter = 'o',
			.value = "DIR",
			.text = &play.output,
			.help = "DIR/NAME becomes each build's result folder" },
		{ .name = "build",
			.value = "NAME=COMMAND",
			.each = take_build,
			.context = &builds,
			.help = "a build of your team; repeatable" },
		{ .name = "against",
			.value = "COMMAND",
			.each = take_opponent,
			.context = &play,
			.help = "an opponent; repeatable" },
		{ .name = "baseline",
			.value = "RUN",
			.text = &play.baseline,
			.help = "a result folder that stands in for the old build" },
		{ .name = "team",
			.value = "NAME",
			.text = &play.baseline_team,
			.help = "your team's name in that folder, if it is not clear" },
		{ .name = "games",
			.value = "N",
			.integer = &play.plan.games,
			.high = MOST_GAMES,
			.help = "at most N games for each build (default: 100)" },
		{ .name = "play-on",
			.flag = &play.plays_on,
			.help = "play them all, even when the answer is there" },
		{ .name = "set",
			.value = "OPTION=VALUE",
			.each = take_setting,
			.context = &play,
			.help = "an option of rcssserver, such as server::half_time=10; "
				"repeatable" },
		{ .name = "add",
			.flag = &play.adds,
			.help = "go on from the games that DIR holds" },
		{ .name = "replace",
			.flag = &play.replaces,
			.help = "let the earlier games of these builds go" },
		{ .name = "jobs",
			.letter = 'j',
			.value = "N",
			.integer = &play.plan.servers,
			.low = 1,
			.high = MOST_SERVERS,
			.help = "play N games at once (default: one for each core)" },
		{ .name = "shard",
			.value = "I/N",
			.each = take_shard,
			.context = &play,
			.help = "be host I of N that play into one DIR" },
		{ .name = "model",
			.value = "FILE",
			.text = &play.model,
			.help = "use a model from 'onetwo fit', not the built-in one" },
		{ .name = "no-plots",
			.flag = &play.no_plots,
			.help = "write each build's tables only, without plots and report" },
		{ 0 },
	};
	const struct command_line line = { "play", "-o DIR --build NAME=COMMAND --against COMMAND",
		0, 0,
		"Play each build against each opponent in rcssserver, from both ends, and analyse\n"
		"the games. The first of several builds is the baseline. Play stops as soon as\n"
		"'onetwo ab' decides, and prints and exits as that does. Three or more builds are\n"
		"ranked too. A COMMAND is a team's folder, its start script, or any shell "
		"command.\n"
		"Each server has a network of its own, so every team may use port 6000.",
		{ options, hosting.options, play.verdict.options } };

	options_parse(&line, argc, argv);
	check_usage(&line, &builds, &play);
	add_builds(&line, &builds, &play);
	free(builds.list.items);
	play.adds |= play.is_shard;
	play.placings = MEMORY_NEW(struct placing, play.builds.count);
	play.plan.builds = play.builds.items;
	play.plan.build_count = play.builds.count;
	play.plan.opponents = play.opponents.items;
	play.plan.opponent_count = play.opponents.count;
	int status = run(&hosting, &play);

	release(&play);
	return status;
}
