/* A server with both teams on the pitch. */
#ifndef ONETWO_DRILL_SESSION_H
#define ONETWO_DRILL_SESSION_H

#include "drill/setting.h"
#include "drill/trainer.h"
#include "server/agents.h"

struct teams {
	/* As recipe_read takes them. Without a left one, those players are ours. */
	const char *commands[SIDES];
	int wait; /* seconds in which the next player of a team must connect */
	enum network network;
};

struct session {
	const struct teams *teams;
	struct trainer trainer;
	struct agents agents[SIDES];
	struct link puppets[TEAM_PLAYERS]; /* our own players */
	uint32_t connected;
	uint8_t types[PHYSICS_TYPES]; /* the server's likest to each of the log's */
	bool has_other_types;         /* a player of the log does not get his very own */
	bool is_held;
};

/* What our own players are to do in one step; an empty text is nothing. */
struct commands {
	struct command_text {
		char text[48];
	} players[TEAM_PLAYERS];
};

/* Call session_close either way. */
bool session_open(const struct teams *teams, const struct venue *venue, struct session *session,
	struct error *err);
void session_close(struct session *session);

/*
 * `commands` may be NULL. With `hold`, no agent acts on the new frame until the next step, so a
 * trainer's orders are sure to come first, however busy the machine is. Fails if an agent is gone.
 */
bool session_step(
	struct session *session, const struct commands *commands, bool hold, struct error *err);

static inline const struct frame *session_frame(const struct session *session)
{
	return ARRAY_LAST(&session->trainer.live.frames);
}

/* Drop all frames but the last. */
void session_forget(struct session *session);

#endif
