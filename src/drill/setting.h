/* What a drill keeps of a log: its rules, and the frames that lead up to each moment. */
#ifndef ONETWO_DRILL_SETTING_H
#define ONETWO_DRILL_SETTING_H

#include "drill/rules.h"
#include "rating/script.h"
#include "replay/replay.h"

enum { RUN_UP_FRAMES = 10 };

struct setting {
	int frame;                              /* in the log */
	struct frame frames[RUN_UP_FRAMES + 1]; /* the moment is the last */
	enum side attacking;
	struct onetwo_script script; /* if a plan is to be played from here */
	void *owner;                 /* the caller's */
};

/* One log, and so one server: player types are drawn when it starts. */
struct venue {
	char *name;
	struct server_options rules;
	struct player_type types[PHYSICS_TYPES];
	ARRAY(struct setting) settings;
};

struct venue *venue_of_match(const struct match *match);
void venue_free(struct venue *venue);

/* With `turned`, the teams change ends. The result lasts until the next call. */
struct setting *venue_add(struct venue *venue, const struct replay *replay, int frame, bool turned);

/* Why a server cannot start from this frame, or NULL. */
const char *setting_misfit(const struct match *match, int frame);

static inline const struct frame *setting_moment(const struct setting *setting)
{
	return &setting->frames[RUN_UP_FRAMES];
}

/* A player's index after the teams have changed ends. */
static inline int player_turned(int player)
{
	return player == NOBODY ? NOBODY : (player + TEAM_PLAYERS) % MATCH_PLAYERS;
}

#endif
