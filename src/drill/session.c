#include "drill/session.h"

#include <signal.h>
#include <stdio.h>

#include "game/players.h"

enum { IDLE_STEPS_PER_SECOND = 20 }; /* at most: the server sleeps in each before the kick-off */
enum { SETTLING_STEPS = 30 }; /* for the coach to connect, and agents to get their bearings */

static const char PUPPETS[] = "onetwo";
static const double SAME_TYPE = 1e-3; /* as type_distance gives it; logs round */

static const char *side_word(enum side side)
{
	return side == SIDE_LEFT ? "left" : "right";
}

static bool connect_puppets(struct session *session, struct error *err)
{
	for (int i = 0; i < TEAM_PLAYERS; i++) {
		struct link *puppet = &session->puppets[i];
		char greeting[64];

		snprintf(greeting, sizeof greeting, "(init %s (version 18)%s)", PUPPETS,
			i == 0 ? " (goalie)" : "");
		if (!link_open(session->trainer.server.port + PORT_PLAYERS, greeting, puppet))
			return error_system(err, SERVER_PROGRAM, "connect");
		if (!trainer_await(&session->trainer, puppet, "(init ", err))
			return false;
	}
	return true;
}

static int count_players(const struct session *session, uint32_t players)
{
	return __builtin_popcount(session->connected & players);
}

static bool report_absence(
	struct session *session, enum side side, uint32_t needed, struct error *err)
{
	bool has_left_team = session->teams->commands[SIDE_LEFT];

	return agents_report_absence(&session->agents[side],
		!has_left_team              ? "the defenders"
			: side == SIDE_LEFT ? "the left team"
					    : "the right team",
		count_players(session, needed), __builtin_popcount(needed), session->teams->wait,
		side == SIDE_RIGHT && has_left_team ? session->trainer.live.teams[SIDE_LEFT].name
						    : NULL,
		err);
}

static bool step_before_kick_off(struct session *session, struct error *err)
{
	if (!session_step(session, NULL, false, err))
		return false;
	session_forget(session);
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		if (!agents_advance(&session->agents[side],
			    count_players(session, players_of_side(side)), err))
			return false;
	return true;
}

static bool connect_team(
	struct session *session, enum side side, uint32_t needed, struct error *err)
{
	struct agents *agents = &session->agents[side];

	if (!agents_start(session->teams->commands[side], &session->trainer.server, agents, err))
		return false;
	/* Even a team that no moment needs must take its side, or the other would get it. */
	needed = (needed | 1U << player_index(side, 1)) & players_of_side(side);
	for (int idle = 0; needed & ~session->connected; idle++) {
		uint32_t before = session->connected;

		if (!step_before_kick_off(session, err))
			return false;
		if (session->connected != before)
			idle = 0;
		else if (idle > session->teams->wait * IDLE_STEPS_PER_SECOND ||
			agents->has_given_up)
			return report_absence(session, side, needed, err);
	}
	return true;
}

static double type_distance(const struct player_type *a, const struct player_type *b)
{
	return fabs(log(a->player_decay / b->player_decay)) +
		fabs(log(a->dash_power_rate * a->effort_max /
			(b->dash_power_rate * b->effort_max))) +
		fabs(log(a->kickable_margin / b->kickable_margin));
}

/* The log's seed gives its types again, unless it has none or another server drew them. */
static void match_types(const struct venue *venue, struct session *session)
{
	const struct player_type *own = session->trainer.live.physics.types;

	for (int id = 0; id < PHYSICS_TYPES; id++)
		for (int other = 0; other < PHYSICS_TYPES; other++)
			if (type_distance(&venue->types[id], &own[other]) <
				type_distance(&venue->types[id], &own[session->types[id]]))
				session->types[id] = (uint8_t)other;
	ARRAY_EACH (setting, &venue->settings)
		EACH_PLAYER (player, players_on_pitch(setting_moment(setting))) {
			int id = setting_moment(setting)->players[player].type;

			session->has_other_types |= type_distance(&venue->types[id],
							    &own[session->types[id]]) > SAME_TYPE;
		}
}

static bool settle(struct session *session, struct error *err)
{
	for (int step = 0; step < SETTLING_STEPS; step++)
		if (!step_before_kick_off(session, err))
			return false;
	if (!trainer_order(&session->trainer, "(change_mode play_on)", err))
		return false;
	/* Only now does the server tell of agents who do not answer. */
	for (int step = 0; step < 2 || session->trainer.misses_on_end; step++)
		if (!session_step(session, NULL, false, err))
			return false;
	return true;
}

bool session_open(const struct teams *teams, const struct venue *venue, struct session *session,
	struct error *err)
{
	uint32_t needed = 0;

	*session = (struct session){ .teams = teams };
	if (!trainer_open(&venue->rules, teams->network, &session->trainer, err))
		return false;
	match_types(venue, session);
	ARRAY_EACH (setting, &venue->settings)
		needed |= players_on_pitch(setting_moment(setting));
	/* The first team to connect plays on the left. */
	return (teams->commands[SIDE_LEFT] ? connect_team(session, SIDE_LEFT, needed, err)
					   : connect_puppets(session, err)) &&
		connect_team(session, SIDE_RIGHT, needed, err) && settle(session, err);
}

void session_close(struct session *session)
{
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		agents_end(&session->agents[side]);
	for (int i = 0; i < TEAM_PLAYERS; i++)
		link_close(&session->puppets[i]);
	trainer_close(&session->trainer);
}

static void hold_teams(struct session *session, bool held)
{
	if (held != session->is_held)
		for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
			agents_signal(&session->agents[side], held ? SIGSTOP : SIGCONT);
	session->is_held = held;
}

static bool call_the_roll(struct session *session, struct error *err)
{
	uint32_t present = players_on_pitch(session_frame(session));
	int gone = players_after(session->connected & ~present, NOBODY);

	session->connected = present;
	if (gone == NOBODY)
		return true;
	enum side side = player_side(gone);

	error_set(err, "player %d of %s, on the %s, has died or left the server", player_unum(gone),
		session->trainer.live.teams[side].name, side_word(side));
	agents_quote(&session->agents[side], err);
	return false;
}

bool session_step(
	struct session *session, const struct commands *commands, bool hold, struct error *err)
{
	struct trainer *trainer = &session->trainer;

	if (!trainer_prepare_step(trainer, hold, err))
		return false;
	for (int i = 0; i < TEAM_PLAYERS && session->puppets[i].is_open; i++) {
		char text[sizeof commands->players[i].text + sizeof "(done)"];

		snprintf(text, sizeof text, "%s(done)", commands ? commands->players[i].text : "");
		link_send(&session->puppets[i], text);
	}
	hold_teams(session, false);
	if (!trainer_take_step(trainer, err))
		return false;
	hold_teams(session, hold);
	return trainer_finish_step(trainer, err) && call_the_roll(session, err);
}

void session_forget(struct session *session)
{
	struct match *live = &session->trainer.live;

	live->frames.items[0] = *ARRAY_LAST(&live->frames);
	live->frames.count = 1;
}
