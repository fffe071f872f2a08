/* Play modes. */
#ifndef ONETWO_GAME_MODE_H
#define ONETWO_GAME_MODE_H

#include <stddef.h>

#include "game/pitch.h"

/* In the server's order. */
enum mode_kind {
	MODE_UNKNOWN,
	MODE_BEFORE_KICK_OFF,
	MODE_TIME_OVER,
	MODE_PLAY_ON,
	MODE_KICK_OFF,
	MODE_KICK_IN,
	MODE_FREE_KICK,
	MODE_CORNER_KICK,
	MODE_GOAL_KICK,
	MODE_GOAL,
	MODE_DROP_BALL,
	MODE_OFFSIDE,
	MODE_PENALTY_KICK,
	MODE_FIRST_HALF_OVER,
	MODE_PAUSE,
	MODE_HUMAN_JUDGE,
	MODE_FOUL_CHARGE,
	MODE_FOUL_PUSH,
	MODE_FOUL_MULTIPLE_ATTACK,
	MODE_FOUL_BALLOUT,
	MODE_BACK_PASS,
	MODE_FREE_KICK_FAULT,
	MODE_CATCH_FAULT,
	MODE_INDIRECT_FREE_KICK,
	MODE_PENALTY_SETUP,
	MODE_PENALTY_READY,
	MODE_PENALTY_TAKEN,
	MODE_PENALTY_MISS,
	MODE_PENALTY_SCORE,
	MODE_ILLEGAL_DEFENSE,
	MODE_KINDS
};

struct mode {
	enum mode_kind kind;
	enum side side; /* who restarts, scored or offended; SIDE_NONE if the mode has no side */
};

/* Both give MODE_UNKNOWN for what the server does not define. */
struct mode mode_from_number(int number);
struct mode mode_from_name(const char *name, size_t length);

/* Without the side's suffix: "kick_in". */
const char *mode_kind_name(enum mode_kind kind);

/* A dead ball that the mode's side is about to kick. */
bool mode_is_restart(enum mode_kind kind);

static inline bool mode_equals(struct mode a, struct mode b)
{
	return a.kind == b.kind && a.side == b.side;
}

static inline bool mode_follows_ball_out(enum mode_kind kind)
{
	return kind == MODE_KICK_IN || kind == MODE_CORNER_KICK || kind == MODE_GOAL_KICK;
}

/* The whistle against the mode's side, after which the other side has a free kick. */
static inline bool mode_is_offence(enum mode_kind kind)
{
	return kind == MODE_OFFSIDE || (kind >= MODE_FOUL_CHARGE && kind <= MODE_CATCH_FAULT) ||
		kind == MODE_ILLEGAL_DEFENSE;
}

static inline bool mode_is_shoot_out(enum mode_kind kind)
{
	return kind >= MODE_PENALTY_SETUP && kind <= MODE_PENALTY_SCORE;
}

/* A kick of a shoot-out that has no verdict yet. */
static inline bool mode_is_penalty_attempt(enum mode_kind kind)
{
	return kind >= MODE_PENALTY_SETUP && kind <= MODE_PENALTY_TAKEN;
}

#endif
