/* What a drill keeps of a log: its rules, and the frames that lead up to each moment. */
#ifndef ONETWO_DRILL_SETTING_H
#define ONETWO_DRILL_SETTING_H

#include "drill/linesman.h"
#include "drill/rules.h"
#include "rating/script.h"
#include "replay/replay.h"

enum { RUN_UP_FRAMES = 10 };

/* A kick that is made for a player in the moment's step, whatever he does himself. */
struct imposed_kick {
	int kicker; /* NOBODY if there is none */
	struct vec launch;
	/*
	 * As the log has them after that step. The ball is put there only if the kick `is_logged`.
	 */
	struct player kicker_after;
	struct vec ball_after, ball_vel_after;
	bool is_logged;
};

struct setting {
	int frame;                              /* in the log */
	struct frame frames[RUN_UP_FRAMES + 1]; /* the moment is the last */
	enum side attacking;
	struct linesman linesman;
	struct imposed_kick kick;
	struct onetwo_script script; /* if a plan is to be played from here */
	void *owner;                 /* the caller's */
};

/* One log, and so one server: player types are drawn when it starts. */
struct venue {
	char *name;
	struct arguments rules;
	struct player_type types[PHYSICS_TYPES];
	ARRAY(struct setting) settings;
	struct venue
		*other; /* for settings from the other end, if the rules are not the same there */
};

/* With `turned`, the rules that hold for one side only change sides too. */
struct venue *venue_of_match(const struct match *match, bool turned);
void venue_free(struct venue *venue);

/* With `turned`, the teams change ends. The result lasts until the next call. */
struct setting *venue_add(struct venue *venue, const struct replay *replay, int frame, bool turned);

/* Begin a setting that was just added with the kick that this player makes in its frame. */
void setting_impose_kick(
	const struct replay *replay, int kicker, bool turned, struct setting *setting);

/* Why a server cannot start from this frame, or NULL. */
const char *setting_misfit(const struct match *match, int frame, bool turned);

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
