#include "rating/leg.h"

#include "game/motion.h"
#include "predict/reach.h"

static const double FASTEST_ARRIVAL = 2.0; /* metres per cycle; a faster ball is hard to stop */

/* The share of a full kick that is left, with the ball as it comes and once it is laid ready. */
static const double FIRST_TIME_POWER = 0.8;
static const double SET_UP_POWER = 0.9;

/* A kick adds to the ball's velocity, so part of it goes on cancelling the sideways drift. */
double leg_speed_limit(
	const struct physics *physics, struct vec ball_vel, struct vec way, double accel)
{
	double drift = vec_cross(way, ball_vel);

	if (fabs(drift) > accel)
		return 0;
	return clamp(vec_dot(way, ball_vel) + sqrt(accel * accel - drift * drift), 0,
		physics->ball_speed_max);
}

double leg_kick_limit(const struct situation *situation, struct vec to)
{
	const struct scene *scene = &situation->scene;

	return leg_speed_limit(situation->physics, scene->ball_vel,
		vec_unit(vec_sub(to, scene->ball)), situation->kick_accel);
}

double leg_return_limit(
	const struct situation *situation, const struct leg *give, int held, struct vec to)
{
	const struct physics *physics = situation->physics;
	double full = clamp(
		physics->maxpower * situation->scene.actors[give->receiver].type->kick_power_rate,
		0, physics->ball_accel_max);

	/* One kick stops the ball; each further one adds to its speed. */
	if (held > 0)
		return clamp(held * SET_UP_POWER * full, 0, physics->ball_speed_max);
	struct vec incoming = vec_scale(vec_unit(vec_sub(give->to, give->from)),
		motion_speed_after(physics, give->speed, vec_distance(give->from, give->to)));

	return leg_speed_limit(
		physics, incoming, vec_unit(vec_sub(to, give->to)), FIRST_TIME_POWER * full);
}

bool leg_aim(const struct physics *physics, double limit, int least_steps, struct leg *leg)
{
	double length = vec_distance(leg->from, leg->to);

	limit = clamp(limit, 0, FASTEST_ARRIVAL - motion_speed_after(physics, 0, length));
	int steps = 1;

	/* Counted in full, since a processor cannot guess where a search would end. */
#pragma GCC unroll 20
	for (int fewer = 1; fewer <= LONGEST_PASS; fewer++)
		steps += !(limit * physics->roll[fewer] >= length);
	steps = steps > least_steps ? steps : least_steps;
	if (steps > LONGEST_PASS)
		return false;
	leg->steps = steps;
	leg->speed = length / physics->roll[leg->steps];
	return true;
}

LANE_KERNEL static float measure_margins(const struct situation *situation,
	const struct defence *defence, const struct leg *leg, float enough, float *restrict margins)
{
	const struct opponents *opponents = &situation->opponents;
	struct vec from = pitch_view(situation->side, leg->from);
	struct vec way = vec_unit(vec_sub(pitch_view(situation->side, leg->to), from));
	float way_x = (float)way.x, way_y = (float)way.y;
	float along[SQUAD_SLOTS], aside_squared[SQUAD_SLOTS], lost[SQUAD_SLOTS];

	EACH_SLOT(slot)
	{
		float x = defence->pos.x[slot] + LEG_CARRIED * defence->motion.x[slot] -
			(float)from.x;
		float y = defence->pos.y[slot] + LEG_CARRIED * defence->motion.y[slot] -
			(float)from.y;
		float aside = way_x * y - way_y * x;

		along[slot] = way_x * x + way_y * y;
		aside_squared[slot] = aside * aside;
		lost[slot] = lane_max(LEG_LOST_STEPS, opponents->frozen[slot] - (float)leg->start);
		margins[slot] = SQUAD_AWAY;
	}
	/* The last step comes first, since it settles most legs. */
	for (int step = leg->steps; step >= (leg->steps > 0); step--) {
		float ball = (float)(leg->speed * motion_roll(situation->physics, step));

		EACH_SLOT(slot)
		{
			float gap = along[slot] - ball;

			margins[slot] = lane_max(margins[slot],
				reach_range(opponents->reach[slot], opponents->pace[slot],
					(float)step - lost[slot]) -
					sqrtf(gap * gap + aside_squared[slot]));
		}
		if (step == leg->steps && squad_most(margins) >= enough)
			break;
	}
	return squad_most(margins);
}

float leg_margins(const struct situation *situation, const struct defence *defence,
	const struct leg *leg, float enough, float margins[SQUAD_SLOTS])
{
	return measure_margins(situation, defence, leg, enough, margins);
}
