/* One sampled frame of play or of a restart, whose successor shows what the players did in it. */
#ifndef ONETWO_BEHAVIOUR_LOOK_H
#define ONETWO_BEHAVIOUR_LOOK_H

#include "behaviour/tally.h"
#include "game/players.h"
#include "replay/replay.h"

struct look {
	const struct match *match;
	const struct frame *now;
	const struct moment *moment;
	int frame;
	bool is_play;
	uint32_t outfield[SIDES];
	int nearest[SIDES]; /* the outfield player nearest to where the ball is going, or NOBODY */
	struct behaviour *behaviour;
};

static inline struct look look_at(
	const struct replay *replay, int frame, struct behaviour *behaviour)
{
	const double steps_ahead = 4;
	const struct frame *now = match_frame(replay->match, frame);
	struct vec ahead = vec_step(now->ball, now->ball_vel, steps_ahead);
	struct look look = { replay->match, now, &replay->moments[frame], frame,
		frame_is_play_on(now), .behaviour = behaviour };

	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
		look.outfield[side] = replay_outfield(replay, frame, side);
		look.nearest[side] = players_nearest(now, look.outfield[side], ahead);
	}
	return look;
}

static inline void look_add(
	const struct look *look, int player, enum measure_id measure, double value)
{
	behaviour_add(look->behaviour, player, measure, look->frame, value);
}

/* The side's outfield players but the one who goes for the ball. */
static inline uint32_t look_off_ball(const struct look *look, enum side side)
{
	return look->nearest[side] == NOBODY ? 0
					     : look->outfield[side] & ~(1U << look->nearest[side]);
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

/*
 * The look's frame if he keeps up this share of his top speed along a unit vector for as long as
 * the viewer draws his run, and otherwise 0. A single step would show nothing.
 */
static inline int look_frame_if_kept_up(
	const struct look *look, int player, struct vec way, double pace)
{
	const int steps = 10;
	const double tolerance = 0.12;
	const struct player *was = &look->now->players[player];

	if (look->frame + steps >= look->match->frames.count)
		return 0;
	double kept = vec_dot(vec_sub(look->now[steps].players[player].pos, was->pos), way) /
		steps / look_top_speed(look->match, was, was->effort);

	return fabs(kept - pace) <= tolerance ? look->frame : 0;
}

/* Add his next step along `way`, as a share of his top speed, unless he leaves the pitch. */
static inline void look_add_pace(
	const struct look *look, int player, enum measure_id measure, struct vec way)
{
	const struct player *was = &look->now[0].players[player],
			    *is = &look->now[1].players[player];
	struct vec unit = vec_unit(way);
	double pace = vec_dot(vec_sub(is->pos, was->pos), unit) /
		look_top_speed(look->match, was, was->effort);

	if (player_is_on_pitch(is))
		behaviour_add(look->behaviour, player, measure,
			look_frame_if_kept_up(look, player, unit, pace), pace);
}

#endif
