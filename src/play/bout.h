/* One whole game: start a server and two teams, kick off, watch over it, and pack its logs. */
#ifndef ONETWO_PLAY_BOUT_H
#define ONETWO_PLAY_BOUT_H

#include <stdatomic.h>

#include "play/attendance.h"
#include "play/program.h"

/* What all the games of a run share. */
struct bout_rules {
	const struct arguments *settings; /* the user's */
	enum network network;
	int wait; /* seconds in which a team's next player must connect */
	const atomic_bool *is_called_off;
};

struct entrant {
	const char *command;
	const char *title; /* for messages, as "the build 'new'" */
};

struct bout_request {
	const struct bout_rules *rules;
	struct entrant entrants[SIDES];
	enum side build_side;
	int type_seed; /* decides the player types */
	/*
	 * These two have played each other in this run. A team that now fails to start has crashed,
	 * whereas before their first game its command is taken to be wrong.
	 */
	bool have_met;
	const char *stem; /* the logs' path, without their endings */
};

enum bout_end {
	BOUT_PLAYED,
	BOUT_SPOILED,    /* by a team that hung, died or did not come. Its logs show which */
	BOUT_LOST,       /* through neither team's fault. It has no logs, and may be played again */
	BOUT_IMPOSSIBLE, /* and no other game would fare better */
	BOUT_CALLED_OFF
};

static inline bool bout_has_logs(enum bout_end end)
{
	return end == BOUT_PLAYED || end == BOUT_SPOILED;
}

struct bout_report {
	enum bout_end end;
	struct error cause;         /* unless it was played */
	char team[TEAM_NAME_BYTES]; /* the build's name in the game; empty if it did not come */
	struct program program;     /* the build's */
};

void bout_play(const struct bout_request *request, struct bout_report *report);

/* Whether a game has to set this option itself, so that a user's value would be overruled. */
bool bout_owns_option(const char *option);

#endif
