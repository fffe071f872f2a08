/* A team's programs, started for one server. */
#ifndef ONETWO_SERVER_AGENTS_H
#define ONETWO_SERVER_AGENTS_H

#include "game/frame.h"
#include "server/recipe.h"
#include "server/server.h"

enum { AGENTS_OF_A_TEAM = TEAM_PLAYERS + 1 }; /* the coach is the last */

/* All zero is a team that was never started. */
struct agents {
	const char *typed;
	struct recipe recipe;
	int port;
	bool is_confined;
	struct crew crews[AGENTS_OF_A_TEAM]; /* one, or one for each agent */
	int started;
	struct crew first_try; /* that failed in the script's own folder */
	bool has_given_up;     /* no more players can come, as agents_advance last saw it */
};

/* `typed` is as recipe_read takes it, and must outlive them. Call agents_end either way. */
bool agents_start(
	const char *typed, const struct server *server, struct agents *agents, struct error *err);
void agents_end(struct agents *agents);

/*
 * Call this while the team connects, with the number of its players who are in. Where agents start
 * one by one, each waits for the one before, so that the goalkeeper gets No. 1.
 */
bool agents_advance(struct agents *agents, int players, struct error *err);

/* Whether none of its programs runs any more. */
bool agents_is_gone(struct agents *agents);

void agents_signal(struct agents *agents, int number);

/* Say that `who` has not connected, and why. `other` names the team that has, or is NULL. */
bool agents_report_absence(struct agents *agents, const char *who, int players, int needed,
	int waited_seconds, const char *other, struct error *err);

/* Add its last words to the message, if it has any. */
void agents_quote(const struct agents *agents, struct error *err);

#endif
