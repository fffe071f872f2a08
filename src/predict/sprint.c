#include "predict/sprint.h"

#include "game/motion.h"
#include "math/lanes.h"

static const double STEADY = 0.002; /* metres per cycle; a dash that adds less is at top speed */

LANE_KERNEL static void measure_dashes(
	const struct physics *physics, const struct actor *player, struct sprint *sprint)
{
	const struct player_type *type = player->type;
	double recovery = player->recovery * type->stamina_inc_max;
	double stamina = player->stamina;
	/* Recovery is drawn from this, unless the server has no such limit. */
	double reserve = physics->stamina_capacity < 0 ? INFINITY : fmax(player->capacity, 0);
	double accel = motion_dash_accel(physics, type, player->effort, stamina);
	double pace = 0;

	bool tires = stamina < (SPRINT_DASHES + 1) * physics->max_dash_power -
			fmin(SPRINT_DASHES * recovery, reserve);
	double gained = INFINITY;
	int dash = 1;

	sprint->covered[0] = 0;
	for (; dash <= SPRINT_DASHES && (tires || gained > STEADY); dash++) {
		if (stamina < physics->max_dash_power)
			accel = motion_dash_accel(physics, type, player->effort, stamina);
		gained = clamp(pace * type->player_decay + accel, 0, type->player_speed_max) - pace;
		pace += gained;
		sprint->covered[dash] = sprint->covered[dash - 1] + pace;
		stamina = clamp(stamina - physics->max_dash_power, 0, INFINITY) +
			clamp(recovery, 0, reserve);
		reserve -= clamp(recovery, 0, reserve);
	}
	double so_far = sprint->covered[dash - 1];

#pragma omp simd
	for (int later = dash; later <= SPRINT_DASHES; later++)
		sprint->covered[later] = so_far + pace * (later - dash + 1);
}

void sprint_measure(
	const struct physics *physics, const struct actor *player, int delay, struct sprint *sprint)
{
	const struct player_type *type = player->type;
	double speed = vec_length(player->vel);
	double degrees = 0;

	sprint->start = vec_step(player->pos, player->vel, 1 / (1 - type->player_decay));
	sprint->body = player->body;
	sprint->delay = delay;
	sprint->reach = physics_kickable(physics, type);
	for (int step = 0; step < delay; step++)
		speed *= type->player_decay;
	for (int turn = 0; turn < SPRINT_TURNS; turn++) {
		degrees += motion_turn(physics, type, speed);
		sprint->turn_cos[turn] =
			degrees < 180 ? cosf((float)(degrees * RADIANS_PER_DEGREE)) : -INFINITY;
		speed *= type->player_decay;
	}
	measure_dashes(physics, player, sprint);
}

/* None if running straight on brings the target within reach. */
static int turns_needed(const struct sprint_run *run, double reach)
{
	double facing = vec_dot(run->sprint->body, run->way);
	int turns = 1;

	if (facing > 0 && fabs(vec_cross(run->sprint->body, run->way)) * run->length <= reach)
		return 0;
	for (int turn = 0; turn < SPRINT_TURNS; turn++)
		turns += facing < run->sprint->turn_cos[turn];
	return turns;
}

/* By halving, with no branch for a processor to guess. */
static int dashes_to_cover(const struct sprint *sprint, double distance)
{
	int dashes = 0;

	_Static_assert((SPRINT_DASHES & (SPRINT_DASHES - 1)) == 0, "it is halved");
#pragma GCC unroll 5
	for (int half = SPRINT_DASHES / 2; half > 0; half /= 2)
		dashes += (sprint->covered[dashes + half] < distance) * half;
	dashes += sprint->covered[dashes] < distance;
	return dashes + (dashes == SPRINT_DASHES && sprint->covered[dashes] < distance);
}

struct sprint_run run_towards(const struct sprint *sprint, struct vec target, double reach)
{
	struct vec gap = vec_sub(target, sprint->start);
	struct sprint_run run = { sprint, target, vec_unit(gap), vec_length(gap), sprint->delay,
		0 };

	run.dashes = dashes_to_cover(sprint, run.length - reach);
	if (run.dashes)
		run.first_dash += turns_needed(&run, reach);
	return run;
}
