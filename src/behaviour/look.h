/* One sampled frame of play or of a restart, whose successor shows what the players did in it. */
#ifndef ONETWO_BEHAVIOUR_LOOK_H
#define ONETWO_BEHAVIOUR_LOOK_H

#include "game/players.h"
#include "replay/replay.h"

struct look {
	const struct match *match;
	const struct frame *now;
	const struct moment *moment;
	int frame;
	bool is_play;
	int nearest[SIDES]; /* the outfield player nearest to where the ball is going, or NOBODY */
};

static inline struct look look_at(const struct replay *replay, int frame)
{
	const double steps_ahead = 4;
	const struct frame *now = match_frame(replay->match, frame);
	struct vec ahead = vec_step(now->ball, now->ball_vel, steps_ahead);
	struct look look = { replay->match, now, &replay->moments[frame], frame,
		frame_is_play_on(now), { NOBODY, NOBODY } };

	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		look.nearest[side] = players_nearest(now, players_outfield(now, side), ahead);
	return look;
}

/* The speed that a player settles at when he dashes at full power with this effort. */
static inline double look_top_speed(
	const struct match *match, const struct player *player, double effort)
{
	const struct player_type *type = match_type(match, player);
	double settled = match->physics.max_dash_power * type->dash_power_rate * effort /
		(1 - type->player_decay);

	return clamp(settled, 0.01, type->player_speed_max);
}

#endif
