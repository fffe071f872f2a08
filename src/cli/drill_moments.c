/* onetwo drill --moments: from a file of moments to a result folder. */
#include <pthread.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "cli/analyze.h"
#include "cli/drill.h"
#include "cli/replays.h"
#include "drill/moment_file.h"
#include "events/episodes.h"

enum { LONGEST_RESTART = 110 }; /* steps; teams use most of the 100 that the referee allows */

struct moments {
	struct drill_request *request;
	struct moment_file file;
	char *logs; /* where runs are written: outside the stage, which the next command clears */
	pthread_mutex_t lock; /* for the rows' logs */
};

static bool has_moments(void *context, const char *match)
{
	return moment_file_find(&((const struct moments *)context)->file, match);
}

/* The side of the log that --left plays, or SIDE_NONE if --team names neither. */
static enum side side_for_left(const struct match *match, const char *team)
{
	if (!team || strcmp(team, match->teams[SIDE_LEFT].name) == 0)
		return SIDE_LEFT;
	return strcmp(team, match->teams[SIDE_RIGHT].name) == 0 ? SIDE_RIGHT : SIDE_NONE;
}

/* A match may be named with folders. They are flattened, so that no name can lead elsewhere. */
static char *log_path(const struct moments *moments, const struct moment_row *row)
{
	char *path = memory_format("%s/%s@%d.rcg.gz", moments->logs, row->match, row->frame);
	char *name = path + strlen(moments->logs) + 1;

	for (char *at = name; *at; at++)
		if (*at == '/' || (at == name && *at == '.'))
			*at = '~';
	return path;
}

static void *find_venue(void *context, const struct replay *replay)
{
	const struct moments *moments = context;
	const struct match *match = replay->match;
	struct venue *venue = venue_of_match(match);
	enum side side = side_for_left(match, moments->request->team);

	for (struct moment_row *row = moment_file_find(&moments->file, match->name);
		row <= ARRAY_LAST(&moments->file.rows) && strcmp(row->match, match->name) == 0;
		row++) {
		row->misfit = side == SIDE_NONE ? "the team that --team names is not in this match"
						: setting_misfit(match, row->frame);
		if (row->misfit)
			continue;
		venue_add(venue, replay, row->frame, side == SIDE_RIGHT)->owner = row;
		row->log.path = log_path(moments, row);
	}
	return venue;
}

struct referee {
	enum side attacking;
	int most_steps;
	struct episode episode;
};

static bool watch_run(void *context, const struct match *live, struct commands *commands)
{
	struct referee *referee = context;

	(void)commands;
	if (live->frames.count == 1)
		referee->episode = episode_start(0, referee->attacking);
	else
		episode_extend(live, &referee->episode);
	return referee->episode.outcome == EPISODE_UNFINISHED &&
		referee->episode.steps < referee->most_steps &&
		referee->episode.last_frame - referee->episode.steps < LONGEST_RESTART;
}

static enum run_result play_moment(
	void *context, struct session *session, const struct setting *setting, struct error *err)
{
	struct moments *moments = context;
	struct moment_row *row = setting->owner;
	struct referee referee = { setting->attacking, moments->request->steps, { 0 } };
	enum run_result result =
		run_play(session, setting, &(struct director){ watch_run, &referee, false }, err);

	if (result != RUN_PLAYED)
		return result;
	pthread_mutex_lock(&moments->lock);
	bool saved = run_log_add(&row->log, &session->trainer, setting->attacking, err);

	pthread_mutex_unlock(&moments->lock);
	return saved ? RUN_PLAYED : RUN_UNSAVED;
}

static void say_where_runs_are(const struct moments *moments)
{
	message_say("%s holds the runs of a drill that did not end; 'onetwo analyze' reads them "
		    "from there, and --replace lets them go",
		moments->logs);
}

static enum exit_status play_moments(
	struct moments *moments, const struct folder *folder, int *played)
{
	struct drill_request *request = moments->request;
	struct left_out left_out = { 0 };
	struct inputs inputs;
	struct error err;

	if (!request->replace && file_exists(moments->logs)) {
		say_where_runs_are(moments);
		return EXIT_CANNOT_RUN;
	}
	if (!folder_spares(folder, request->moments, &err) ||
		!inputs_find(request->paths, &inputs, &err))
		return (enum exit_status)message_fail(&err);
	enum exit_status reading = replays_run(&(struct replays_job){ .inputs = &inputs,
		.threads = request->schedule.servers,
		.context = moments,
		.study = find_venue,
		.pool = drill_add_venue,
		.wants = has_moments });

	inputs_free(&inputs);
	ARRAY_EACH (row, &moments->file.rows)
		if (!row->log.path)
			left_out_add(&left_out, row->line, row->misfit);
	if (!drill_may_start(request->moments, moments->file.rows.count, left_out))
		return EXIT_CANNOT_RUN;
	if (!file_remove_tree(moments->logs, &err))
		return (enum exit_status)message_fail(&err);
	request->schedule.context = moments;
	request->schedule.play = play_moment;
	enum exit_status playing = drill_play(&request->schedule, played);

	return playing != EXIT_DONE ? playing : reading;
}

/* Linked where the disk allows it, so that they are safe until the results are in place. */
static bool stage_logs(const struct moments *moments, const char *staged, struct error *err)
{
	bool fine = file_make_folder(staged, err);

	ARRAY_EACH (row, &moments->file.rows) {
		if (!fine || !row->log.cycle)
			continue;
		const char *from = row->log.path;
		char *to = memory_format("%s%s", staged, from + strlen(moments->logs));

		fine = link(from, to) == 0 || rename(from, to) == 0 ||
			error_system(err, to, "write");
		free(to);
	}
	return fine;
}

/* Releases `analyze`; returns the exit status. */
static int write_results(const struct moments *moments, struct analyze *analyze)
{
	char *staged = memory_format("%s/%s", analyze_folder(analyze)->stage, FOLDER_LOGS);
	struct error err;
	bool is_staged = stage_logs(moments, staged, &err);

	if (!is_staged)
		message_say("%s", err.text);
	int status = analyze_finish(analyze, is_staged ? staged : NULL);

	if (status == EXIT_CANNOT_RUN)
		say_where_runs_are(moments);
	else if (!file_remove_tree(moments->logs, &err))
		message_say("%s", err.text);
	free(staged);
	return status;
}

int drill_moments(struct drill_request *request)
{
	struct moments moments = { .request = request, .lock = PTHREAD_MUTEX_INITIALIZER };
	struct analyze *analyze = NULL;
	struct error err;
	int status, played = 0;

	if (moment_file_read(request->moments, &moments.file, &err) &&
		(analyze = analyze_open(request->output, request->replace, request->no_plots,
			 request->schedule.servers, &err))) {
		moments.logs = memory_format("%s/runs", analyze_folder(analyze)->own);
		status = (int)play_moments(&moments, analyze_folder(analyze), &played);
		int writing =
			played ? write_results(&moments, analyze) : analyze_finish(analyze, NULL);

		status = status == EXIT_CANNOT_RUN || writing == EXIT_DONE ? status : writing;
	} else {
		status = message_fail(&err);
	}
	free(moments.logs);
	moment_file_free(&moments.file);
	return status;
}
