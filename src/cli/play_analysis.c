/* The games of `onetwo play` get their tables and reports from `onetwo analyze`. */
#include <unistd.h>

#include "base/file.h"
#include "cli/play.h"

enum { MOST_LOGS_NAMED = 100 }; /* on one command line; beyond that, their folder is named */

/* In a process of its own, so that a night's games leave nothing behind in this one. */
static bool run_analyze(const struct build *build, char *const *arguments, struct error *err)
{
	static const char PREFIX[] = "onetwo: ";
	char line[CREW_LINE_BYTES];
	struct crew crew;

	if (!crew_start(
		    &(struct launch){ .arguments = arguments, .environment = environ }, &crew, err))
		return false;
	while (crew_status(&crew) == CREW_RUNS)
		crew_wait(&crew, -1);
	int status = crew_status(&crew);

	while (crew_read_line(&crew, line))
		if (span_starts(span_of(line), PREFIX))
			message_say("%s", line + strlen(PREFIX));
	crew_end(&crew);
	return status == EXIT_DONE || status == EXIT_DAMAGED_LOGS ||
		error_set(err, "%s: its games could not be analysed", build->folder);
}

static void name_logs(struct build *build, bool needs_one, struct arguments *arguments)
{
	int before = arguments->list.count, count = 0;

	ARRAY_EACH (game, &build->games) {
		if (!game->is_in_tables && !game->was_analysed && ++count <= MOST_LOGS_NAMED)
			ARRAY_PUSH(&arguments->list, build_log(build, game));
		game->was_analysed = true;
	}
	if (count > MOST_LOGS_NAMED) {
		while (arguments->list.count > before)
			free(arguments->list.items[--arguments->list.count]);
		arguments_add(build->logs, arguments);
	} else if (!count && needs_one && build->games.count) {
		char *last = build_log(build, ARRAY_LAST(&build->games));

		if (file_exists(last))
			arguments_add(last, arguments);
		free(last);
	}
}

bool play_analyse(const struct play_night *play, struct build *build, bool draws, struct error *err)
{
	const char *const options[] = { "/proc/self/exe", "analyze", "--add", "-o", build->folder,
		draws ? NULL : "--no-plots", play->model ? "--model" : NULL, play->model, "--" };
	struct arguments arguments = { 0 };

	for (int i = 0; i < COUNT_OF(options); i++)
		if (options[i])
			arguments_add(options[i], &arguments);
	int option_count = arguments.list.count;

	name_logs(build, draws, &arguments);
	bool has_work = arguments.list.count > option_count;

	ARRAY_PUSH(&arguments.list, NULL);
	bool fine = !has_work ||
		(run_analyze(build, arguments.list.items, err) && build_refresh(build, err));

	arguments_free(&arguments);
	return fine;
}
