#include "play/bout.h"

#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/memory.h"
#include "play/delay.h"
#include "play/game_files.h"
#include "server/interrupt.h"

/* Before the kick-off. Each agent of a competition script waits for a look, so they are short. */
enum { SHORT_LOOK_MILLISECONDS = 20, SHORT_LOOKS_PER_SECOND = 1000 / SHORT_LOOK_MILLISECONDS };
enum { COACH_SECONDS = 5 };   /* in which a coach must follow the last player */
enum { SETTLING_STEPS = 20 }; /* after the last arrival, for coaches to choose player types */

enum { MOST_MISSES = 100 }; /* in all; an agent who is only slow could make a game last for hours */
enum { KEPT_OUTPUT_BYTES = 1 << 16 };
enum { SOME_FRAMES_BYTES = 1 << 15 }; /* of a game log, in any format */

static const char *const DEFAULT_OPTIONS[] = { "server::synch_mode=true",
	"server::nr_extra_halfs=0", "server::penalty_shoot_outs=false",
	"server::game_over_wait=1" };
static const char *const OWN_OPTIONS[] = { "server::auto_mode=true",
	"server::connect_wait=100000000" };

struct bout {
	const struct bout_request *request;
	struct bout_report *report;
	struct server server;
	struct agents agents[SIDES]; /* like the entrants, by the side that each should have */
	struct attendance attendance;
	bool is_left_absent; /* so that the right team, as the first to connect, has taken its side
			      */
	int quiet_looks, quiet_steps; /* since the last arrival */
};

bool bout_owns_option(const char *option)
{
	bool owns = server_owns_option(option) ||
		arguments_match(option, "server::team_l_start=") ||
		arguments_match(option, "server::team_r_start=");

	for (int i = 0; i < COUNT_OF(OWN_OPTIONS); i++)
		owns |= arguments_match(option, OWN_OPTIONS[i]);
	return owns;
}

/* The side that an entrant has on the pitch. */
static enum side side_taken(const struct bout *bout, enum side entrant)
{
	return bout->is_left_absent ? side_other(entrant) : entrant;
}

static const struct attending_team *team_of(const struct bout *bout, enum side entrant)
{
	return &bout->attendance.teams[side_taken(bout, entrant)];
}

/* For `return end_as(...)` after the cause has been set. */
static bool end_as(const struct bout *bout, enum bout_end end)
{
	bout->report->end = end;
	return false;
}

static bool start_server(struct bout *bout)
{
	const struct bout_rules *rules = bout->request->rules;
	struct arguments options = { 0 };

	for (int i = 0; i < COUNT_OF(DEFAULT_OPTIONS); i++)
		arguments_add(DEFAULT_OPTIONS[i], &options);
	ARRAY_PUSH(
		&options.list, memory_format("player::random_seed=%d", bout->request->type_seed));
	ARRAY_EACH (setting, &rules->settings->list)
		arguments_add(*setting, &options);
	for (int i = 0; i < COUNT_OF(OWN_OPTIONS); i++)
		arguments_add(OWN_OPTIONS[i], &options);
	/* Even if it is not to be kept, the .rcl has to show who hangs. */
	arguments_add("server::text_logging=true", &options);
	bool started = server_start(&(struct server_request){ &options, rules->network, false },
		&bout->server, &bout->report->cause);

	arguments_free(&options);
	return started ||
		end_as(bout,
			interrupt_has_come()              ? BOUT_CALLED_OFF
				: bout->request->have_met ? BOUT_LOST
							  : BOUT_IMPOSSIBLE);
}

static void hear_server(struct bout *bout)
{
	char line[CREW_LINE_BYTES];

	while (crew_read_line(&bout->server.crew, line))
		attendance_read_line(line, &bout->attendance);
}

/* Wait a little, and take in what the server has said. `silent_waits` are those without a step. */
static bool look(struct bout *bout, int milliseconds, int silent_waits)
{
	crew_wait(&bout->server.crew, milliseconds);
	bool may_answer = server_may_answer(&bout->server, silent_waits, &bout->report->cause);

	hear_server(bout);
	if (bout->attendance.is_over && !may_answer && crew_status(&bout->server.crew) != CREW_RUNS)
		return true;
	if (interrupt_has_come() || *bout->request->rules->is_called_off)
		return end_as(bout, BOUT_CALLED_OFF);
	return may_answer || end_as(bout, BOUT_LOST);
}

static bool look_before_kick_off(struct bout *bout)
{
	struct datagram_text heard;
	int arrivals = bout->attendance.arrivals;

	if (!look(bout, SHORT_LOOK_MILLISECONDS, 0))
		return false;
	bout->quiet_looks++;
	while (link_receive(&bout->server.monitor, 0, &heard))
		bout->quiet_steps += strncmp(heard.text, "(show ", strlen("(show ")) == 0;
	if (bout->attendance.arrivals != arrivals)
		bout->quiet_looks = bout->quiet_steps = 0;
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		if (!agents_advance(&bout->agents[side], attendance_players(team_of(bout, side)),
			    &bout->report->cause))
			return end_as(bout, BOUT_IMPOSSIBLE);
	return true;
}

/* Until so many players are in, or no more are to be expected. */
static bool await_players(struct bout *bout, enum side side, int players)
{
	while (attendance_players(team_of(bout, side)) < players &&
		!bout->agents[side].has_given_up &&
		bout->quiet_looks < bout->request->rules->wait * SHORT_LOOKS_PER_SECOND)
		if (!look_before_kick_off(bout))
			return false;
	return true;
}

static bool admit_team(struct bout *bout, enum side side, int players)
{
	const struct bout_request *request = bout->request;
	struct agents *agents = &bout->agents[side];
	const char *other = team_of(bout, side_other(side))->name;

	if (!agents_start(
		    request->entrants[side].command, &bout->server, agents, &bout->report->cause))
		return end_as(bout, BOUT_IMPOSSIBLE);
	bout->quiet_looks = 0;
	if (!await_players(bout, side, players))
		return false;
	if (team_of(bout, side)->arrived)
		return true;
	agents_report_absence(agents, request->entrants[side].title, 0, TEAM_PLAYERS,
		request->rules->wait, *other && !request->have_met ? other : NULL,
		&bout->report->cause);
	if (!request->have_met)
		return end_as(bout, BOUT_IMPOSSIBLE);
	agents_end(agents);
	bout->is_left_absent |= side == SIDE_LEFT;
	return true;
}

/* Two teams of one name would mix, so the first game lets the left team fill its side first. */
static bool admit_teams(struct bout *bout)
{
	return admit_team(bout, SIDE_LEFT, bout->request->have_met ? 1 : TEAM_PLAYERS) &&
		admit_team(bout, SIDE_RIGHT, TEAM_PLAYERS) &&
		(bout->is_left_absent || await_players(bout, SIDE_LEFT, TEAM_PLAYERS));
}

static bool is_ready(const struct bout *bout)
{
	const char *steps =
		arguments_value(bout->request->rules->settings, "server::kick_off_wait=");
	const struct attending_team *teams = bout->attendance.teams;
	bool have_coaches =
		teams[SIDE_LEFT].arrived & teams[SIDE_RIGHT].arrived & 1U << ATTENDANCE_COACH;

	return bout->quiet_steps >= (steps ? strtol(steps, NULL, 10) : SETTLING_STEPS) &&
		(have_coaches || bout->quiet_looks >= COACH_SECONDS * SHORT_LOOKS_PER_SECOND);
}

/* The monitor then leaves, because the server slows a game down for anyone who watches. */
static bool kick_off(struct bout *bout)
{
	enum side build_side = bout->request->build_side;

	for (bool has_asked = false; !bout->attendance.has_kicked_off;) {
		if (!has_asked && is_ready(bout)) {
			link_send(&bout->server.monitor, "(dispstart)");
			has_asked = true;
		}
		if (!look_before_kick_off(bout))
			return false;
		if (!server_may_answer(&bout->server,
			    bout->quiet_looks * SHORT_LOOK_MILLISECONDS / SERVER_WAIT_MILLISECONDS,
			    &bout->report->cause) &&
			!bout->attendance.has_kicked_off)
			return end_as(bout, BOUT_LOST);
	}
	link_send(&bout->server.monitor, "(dispbye)");
	memcpy(bout->report->team, team_of(bout, build_side)->name, sizeof bout->report->team);
	program_of_agents(&bout->agents[build_side], &bout->report->program);
	return true;
}

static off_t log_size(const struct bout *bout)
{
	struct stat status;

	return fstat(bout->server.game_log, &status) == 0 ? status.st_size : 0;
}

static bool has_ended(struct bout *bout)
{
	return bout->attendance.is_over && crew_status(&bout->server.crew) != CREW_RUNS;
}

/* Go on until the log shows who is gone, and then have the server close it. */
static bool end_early(struct bout *bout)
{
	struct error cause = bout->report->cause;
	off_t enough = log_size(bout) + SOME_FRAMES_BYTES;

	for (int waits = 0; log_size(bout) < enough && !has_ended(bout); waits++)
		if (!look(bout, SERVER_WAIT_MILLISECONDS, waits))
			return false;
	/*
	 * It closes the log within its signal handler, so it must not be in the midst of a frame.
	 */
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		agents_signal(&bout->agents[side], SIGSTOP);
	crew_wait(&bout->server.crew, SERVER_WAIT_MILLISECONDS);
	crew_signal(&bout->server.crew, SIGTERM);
	for (int waits = 0; server_may_answer(&bout->server, waits, &bout->report->cause); waits++)
		crew_wait(&bout->server.crew, SERVER_WAIT_MILLISECONDS);
	hear_server(bout);
	bout->report->cause = cause;
	bout->report->end = BOUT_SPOILED;
	return true;
}

static void tell_of_delay(struct bout *bout, enum side side, const struct delay *delay)
{
	struct error *cause = &bout->report->cause;
	char agent[16] = "its coach";

	if (delay->unum != ATTENDANCE_COACH)
		snprintf(agent, sizeof agent, "its No. %d", delay->unum);
	error_set(cause, "%s%s%s hung at cycle %d, where %s kept the server waiting", cause->text,
		*cause->text ? "; " : "", bout->request->entrants[side].title,
		bout->attendance.last_missed_cycle, agent);
	if (*bout->attendance.refused)
		error_set(cause, "%s (the server could not parse %s)", cause->text,
			bout->attendance.refused);
}

/* A team that hangs is ended. The log then shows it as disconnected, and its opponent as whole. */
static bool end_hung_game(struct bout *bout)
{
	struct error *cause = &bout->report->cause;
	struct delay delays[SIDES];

	delay_find(bout->server.text_log, &bout->attendance, delays);
	*cause->text = '\0';
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
		if (!delays[side].is_to_blame)
			continue;
		if (!delays[side].has_answered && !bout->request->have_met) {
			error_set(cause,
				"the players of %s never send (done), which the server's "
				"synchronous mode waits for; --set server::synch_mode=false plays "
				"in real time",
				bout->request->entrants[side].title);
			return end_as(bout, BOUT_IMPOSSIBLE);
		}
		tell_of_delay(bout, side, &delays[side]);
		agents_signal(&bout->agents[side], SIGKILL);
	}
	if (*cause->text)
		return end_early(bout);
	error_set(cause,
		"the game stalled at cycle %d, and neither team is to blame; try a lower -j",
		bout->attendance.last_missed_cycle);
	return end_as(bout, BOUT_LOST);
}

/* The game of a team that has no programs left is not worth its time. */
static bool find_dead_team(struct bout *bout)
{
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		if (!bout->attendance.is_over && agents_is_gone(&bout->agents[side])) {
			error_set(&bout->report->cause, "all the programs of %s have ended",
				bout->request->entrants[side].title);
			agents_quote(&bout->agents[side], &bout->report->cause);
			return true;
		}
	return false;
}

static bool watch(struct bout *bout)
{
	const struct attendance *attendance = &bout->attendance;
	off_t size = 0;

	if (!team_of(bout, SIDE_LEFT)->arrived || !team_of(bout, SIDE_RIGHT)->arrived)
		return end_early(bout);
	for (int silent_waits = 0; !has_ended(bout); silent_waits++) {
		if (attendance->misses_on_end >= SERVER_HUNG_MISSES ||
			attendance->misses >= MOST_MISSES)
			return end_hung_game(bout);
		if (find_dead_team(bout)) {
			bool has_logs = end_early(bout);

			if (has_logs && attendance->is_over) /* they left at the final whistle */
				bout->report->end = BOUT_PLAYED;
			return has_logs;
		}
		if (!look(bout, SERVER_WAIT_MILLISECONDS, silent_waits))
			return false;
		if (log_size(bout) != size)
			silent_waits = 0;
		size = log_size(bout);
	}
	return true;
}

static bool keeps_text_log(const struct arguments *settings)
{
	const char *value = arguments_value(settings, "server::text_logging=");

	return !value || strcmp(value, "true") == 0 || strcmp(value, "on") == 0 ||
		strcmp(value, "1") == 0;
}

static bool keep_output(const struct bout *bout, struct error *err)
{
	const struct agents *agents = &bout->agents[bout->request->build_side];
	const struct attending_team *team = team_of(bout, bout->request->build_side);
	struct buffer output = { 0 };

	if (!agents->started || __builtin_popcount(team->present >> 1) == TEAM_PLAYERS)
		return true;
	for (int i = 0; i < agents->started; i++)
		crew_read_tail(&agents->crews[i], KEPT_OUTPUT_BYTES, &output);
	char *path = memory_format("%s" GAME_FILES_OUTPUT, bout->request->stem);
	bool written = file_write(path, output.text, output.size, err);

	free(path);
	free(output.text);
	return written;
}

static bool keep_logs(const struct bout *bout, struct error *err)
{
	const struct bout_request *request = bout->request;

	return game_files_pack(bout->server.game_log, request->stem, GAME_FILES_RCG, err) &&
		(!keeps_text_log(request->rules->settings) ||
			game_files_pack(
				bout->server.text_log, request->stem, GAME_FILES_RCL, err)) &&
		keep_output(bout, err);
}

void bout_play(const struct bout_request *request, struct bout_report *report)
{
	struct bout bout = { .request = request, .report = report };

	*report = (struct bout_report){ .end = BOUT_PLAYED };
	if (start_server(&bout) && admit_teams(&bout) && kick_off(&bout) && watch(&bout) &&
		!keep_logs(&bout, &report->cause))
		report->end = BOUT_IMPOSSIBLE;
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		agents_end(&bout.agents[side]);
	server_end(&bout.server);
}
