#include "choices/sprint.h"

#include "model/motion.h"

enum { MOST_TURNS = 4 };

static const double STEADY = 0.002; /* metres per cycle; a dash that adds less is at top speed */

void sprint_measure(const struct match *match, const struct player *player, struct sprint *sprint)
{
	const struct physics *physics = &match->physics;
	const struct player_type *type = match_type(match, player);
	double recovery = player->recovery * type->stamina_inc_max;
	double stamina = player->stamina;
	double accel = motion_dash_accel(physics, type, player->effort, stamina);
	double pace = 0;

	bool tires =
		stamina < (SPRINT_DASHES + 1) * physics->max_dash_power - SPRINT_DASHES * recovery;
	double gained = INFINITY;
	int dash = 1;

	sprint->covered[0] = 0;
	for (; dash <= SPRINT_DASHES && (tires || gained > STEADY); dash++) {
		if (stamina < physics->max_dash_power)
			accel = motion_dash_accel(physics, type, player->effort, stamina);
		gained = clamp(pace * type->player_decay + accel, 0, type->player_speed_max) - pace;
		pace += gained;
		sprint->covered[dash] = sprint->covered[dash - 1] + pace;
		stamina = clamp(stamina - physics->max_dash_power, 0, INFINITY) + recovery;
	}
	for (; dash <= SPRINT_DASHES; dash++)
		sprint->covered[dash] = sprint->covered[dash - 1] + pace;
}

/* None if running straight on brings the target within reach. */
static int turns_needed(const struct physics *physics, const struct actor *actor,
	const struct run *run, int delay, double reach)
{
	if (vec_dot(actor->body, run->way) > 0 &&
		fabs(vec_cross(actor->body, run->way)) * run->length <= reach)
		return 0;
	double angle = vec_angle_between(actor->body, run->way);
	double speed = vec_length(actor->vel);
	int turns = 0;

	for (int step = 0; angle > 0 && turns < MOST_TURNS; step++) {
		if (step >= delay) {
			angle -= motion_turn(physics, actor->type, speed);
			turns++;
		}
		speed *= actor->type->player_decay;
	}
	return turns;
}

bool run_towards(const struct physics *physics, const struct actor *actor,
	const struct sprint *sprint, int delay, struct vec target, double reach, struct run *run)
{
	struct vec start = vec_step(actor->pos, actor->vel, 1 / (1 - actor->type->player_decay));
	struct vec gap = vec_sub(target, start);

	*run = (struct run){ sprint, start, target, vec_unit(gap), vec_length(gap), 0, 0 };
	if (run->length - reach > sprint->covered[SPRINT_DASHES])
		return false;
	while (sprint->covered[run->dashes] < run->length - reach)
		run->dashes++;
	if (delay < actor->frozen)
		delay = actor->frozen;
	run->first_dash =
		delay + (run->dashes ? turns_needed(physics, actor, run, delay, reach) : 0);
	return true;
}

void run_place(const struct run *run, int step, struct actor *actor)
{
	actor->pos = run_position(run, step);
	actor->vel = vec_scale(
		vec_sub(actor->pos, run_position(run, step - 1)), actor->type->player_decay);
	if (step >= run->first_dash)
		actor->body = run->way;
	actor->frozen = 0;
}
