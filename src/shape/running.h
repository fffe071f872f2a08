/* Distance, speed zones, sprints and stamina. */
#ifndef ONETWO_SHAPE_RUNNING_H
#define ONETWO_SHAPE_RUNNING_H

#include "shape/measures.h"

void running_measure(const struct match *match, struct shape *shape);

/* The metres that the player ran into this frame (not the first); NAN if he was moved or absent. */
static inline double running_step(const struct match *match, int frame, int player)
{
	const double collision_shove = 0.1; /* metres that a step may exceed speed and noise by */
	const struct frame *now = match_frame(match, frame);
	const struct player *before = &now[-1].players[player];
	const struct player *after = &now->players[player];

	if (now->after_gap || !player_is_on_pitch(before) || !player_is_on_pitch(after))
		return NAN;
	double step = vec_distance(before->pos, after->pos);
	double fastest =
		match_type(match, after)->player_speed_max * (1 + match->physics.player_rand);

	return step <= fastest + collision_shove ? step : NAN;
}

#endif
