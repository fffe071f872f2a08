#include "game/crossing.h"

#include "game/motion.h"

struct crossing kick_crossing(
	const struct physics *physics, enum side side, struct vec ball, struct vec step)
{
	ball = pitch_view(side, ball);
	step = pitch_view(side, step);
	if (step.x <= 0)
		return (struct crossing){ .wide = INFINITY };
	double steps = fmax(0, PITCH_HALF_LENGTH - ball.x) / step.x;

	return (struct crossing){
		.wide = fabs(ball.y + steps * step.y) - physics->goal_width / 2,
		.speed = vec_length(step) * fmax(0, motion_speed_after(physics, 1, steps)),
	};
}
