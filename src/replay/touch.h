/* Reading touches and placements from the frames. */
#ifndef ONETWO_REPLAY_TOUCH_H
#define ONETWO_REPLAY_TOUCH_H

#include "game/match.h"

enum touch_kind { TOUCH_KICK, TOUCH_TACKLE, TOUCH_CATCH, TOUCH_COLLISION, TOUCH_PARRY };

/* The command behind a touch was sent one frame earlier. One per player and frame. */
struct touch {
	int frame, player;
	enum touch_kind kind;
};

/* A kick or tackle, which sends the ball on a flight. */
static inline bool touch_is_strike(enum touch_kind kind)
{
	return kind == TOUCH_KICK || kind == TOUCH_TACKLE;
}

/* A player who has none of these state bits has not touched the ball. */
enum {
	TOUCH_MARKS = STATE_KICK | STATE_TACKLE | STATE_CATCH | STATE_CATCH_FAULT |
		STATE_BALL_COLLISION | STATE_BALL_TO_PLAYER
};

/* Whether the player touches the ball in this frame, and how. */
bool touch_find(const struct match *match, int frame, int player, enum touch_kind *kind);

/* Whether this is the first frame of a tackle, hit or miss. */
bool touch_starts_tackle(const struct match *match, int frame, int player);

/* How many more steps a tackle or a foul keeps the player from acting. */
int touch_frozen_steps(const struct match *match, int frame, int player);

/* Whether the ball got to where it is in this frame by other means than play. */
bool touch_ball_was_placed(const struct match *match, int frame, bool touched);

#endif
