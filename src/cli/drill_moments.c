/* onetwo drill --moments and --advice: from a file of moments to a result folder. */
#include <pthread.h>
#include <unistd.h>

#include "base/digest.h"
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
	const char *path;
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

static void add_moment(const struct moments *moments, const struct replay *replay, bool turned,
	struct moment_row *row, struct venue *venue)
{
	bool is_advice = moments->request->advice;

	if (!row->misfit)
		row->misfit = setting_misfit(replay->match, row->frame, turned);
	if (!row->misfit && is_advice)
		row->misfit = advice_misfit(&row->advice, replay, row->frame);
	if (row->misfit)
		return;
	struct setting *setting = venue_add(venue, replay, row->frame, turned);

	setting->owner = row;
	if (is_advice)
		advice_prepare(&row->advice, replay, turned, setting);
	if (turned)
		row->mishap.side = side_other(row->mishap.side);
	row->log.path = log_path(moments, row);
}

static void *find_venue(void *context, const struct replay *replay)
{
	const struct moments *moments = context;
	const struct match *match = replay->match;
	enum side side = side_for_left(match, moments->request->team);
	struct venue *venue = venue_of_match(match, side == SIDE_RIGHT);

	for (struct moment_row *row = moment_file_find(&moments->file, match->name);
		row <= ARRAY_LAST(&moments->file.rows) && strcmp(row->match, match->name) == 0;
		row++) {
		if (side == SIDE_NONE)
			row->misfit = "the team that --team names is not in this match";
		add_moment(moments, replay, side == SIDE_RIGHT, row, venue);
	}
	return venue;
}

struct referee {
	enum side attacking;
	int most_steps;
	/*
	 * Through lost balls and restarts, for as many frames as the values of advice look ahead.
	 */
	bool plays_on;
	struct episode episode;
};

static bool watch_run(void *context, const struct match *live, struct commands *commands)
{
	struct referee *referee = context;
	struct episode *episode = &referee->episode;

	(void)commands;
	if (live->frames.count == 1)
		*episode = episode_start(0, referee->attacking);
	else
		episode_extend(live, episode);
	if (referee->plays_on)
		return episode->outcome != EPISODE_GOAL && episode->outcome != EPISODE_CONCEDED &&
			episode->last_frame < referee->most_steps;
	return episode->outcome == EPISODE_UNFINISHED && episode->steps < referee->most_steps &&
		episode->last_frame - episode->steps < LONGEST_RESTART;
}

/* The two ways take turns, so that a drill that is stopped early still has both. */
static void choose_way(
	const struct session *session, int run, struct setting *setting, struct run_note *note)
{
	const struct moment_row *row = setting->owner;
	struct random random = { (uint64_t)run << 32 | (uint64_t)row->frame };

	note->way = run % 2 ? WAY_ADVISED : WAY_CHOSEN;
	note->stated =
		note->way == WAY_ADVISED ? row->advice.advised_value : row->advice.chosen_value;
	digest_text(row->match, &random.state);
	if (note->way == WAY_ADVISED)
		advice_strike(&row->advice, session->trainer.live.physics.ball_speed_max, &random,
			setting);
}

static enum run_result play_moment(void *context, struct session *session,
	const struct setting *logged, int run, struct error *err)
{
	struct moments *moments = context;
	const struct drill_request *request = moments->request;
	struct moment_row *row = logged->owner;
	struct setting setting = *logged;
	struct run_note note = { .attacking = setting.attacking, .mishap = row->mishap };
	struct referee referee = { setting.attacking, request->steps, .plays_on = request->advice };

	if (request->advice)
		choose_way(session, run, &setting, &note);
	enum run_result result =
		run_play(session, &setting, &(struct director){ watch_run, &referee, false }, err);

	if (result != RUN_PLAYED)
		return result;
	pthread_mutex_lock(&moments->lock);
	bool saved = run_log_add(&row->log, &session->trainer, &note, err);

	pthread_mutex_unlock(&moments->lock);
	return saved ? RUN_PLAYED : RUN_UNSAVED;
}

static void say_what_is_ignored(const struct moments *moments)
{
	const struct moment_file *file = &moments->file;

	if (file->without_advice)
		message_say("%s: %d row%s no advice, since the player's own kick was best",
			moments->path, file->without_advice,
			file->without_advice == 1 ? " has" : "s have");
	if (file->unknown_fault_line)
		message_say(
			"%s: line %ld: a drill cannot look for this fault, or the row has no side; "
			"such rows are played all the same",
			moments->path, file->unknown_fault_line);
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
	if (!folder_spares(folder, moments->path, &err) ||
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
	say_what_is_ignored(moments);
	if (!drill_may_start(moments->path, moments->file.rows.count, left_out))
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
	struct moments moments = { .request = request,
		.path = request->advice ? request->advice : request->moments,
		.lock = PTHREAD_MUTEX_INITIALIZER };
	struct analyze *analyze = NULL;
	struct error err;
	int status, played = 0;

	if (moment_file_read(moments.path, request->advice, &moments.file, &err) &&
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
