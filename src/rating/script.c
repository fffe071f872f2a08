#include "rating/script.h"

#include "game/motion.h"

enum { LONGEST_LEG = 50 }; /* steps */

static const double OUT_OF_REACH = 2.5; /* metres; beyond a kick, and a tackle */
static const double NEAR_ENOUGH = 0.3;  /* metres; speeds are written with few decimals */

static struct leg pass_of(const struct physics *physics, struct leg leg)
{
	double length = vec_distance(leg.from, leg.to);

	if (leg.steps == 0)
		for (leg.steps = 1; leg.steps <= LONGEST_LEG &&
			leg.speed * motion_roll(physics, leg.steps) < length - NEAR_ENOUGH;)
			leg.steps++;
	if (isnan(leg.speed))
		leg.speed = length /
			motion_roll(physics, leg.steps < LONGEST_LEG ? leg.steps : LONGEST_LEG);
	return leg;
}

static struct leg give_of(
	const struct physics *physics, struct vec ball, const struct onetwo_script *script)
{
	return pass_of(physics,
		(struct leg){ .kind = script->wall == NOBODY     ? LEG_SHOT
				: script->wall == script->passer ? LEG_CARRY
								 : LEG_PASS,
			.receiver = script->wall,
			.from = ball,
			.to = script->wall_point,
			.speed = script->give_speed,
			.steps = script->give_steps });
}

static struct leg return_of(const struct physics *physics, const struct onetwo_script *script)
{
	return pass_of(physics,
		(struct leg){ .kind = LEG_PASS,
			.receiver = script->passer,
			.from = script->wall_point,
			.to = script->return_point,
			.speed = script->return_speed,
			.steps = script->return_steps,
			.run_wait = script->run_wait });
}

static const char *kick_misfit(const struct physics *physics, struct leg kick, int held)
{
	if (kick.steps > LONGEST_LEG || held > LONGEST_LEG)
		return "a pass or the wall's hold takes more than 50 steps";
	if (kick.speed > physics->ball_speed_max + NEAR_ENOUGH)
		return "a pass is faster than the ball can go";
	if (kick.speed * motion_roll(physics, LONGEST_LEG) <
		vec_distance(kick.from, kick.to) - OUT_OF_REACH)
		return "a pass is too slow to get to its point";
	return NULL;
}

const char *script_misfit(const struct match *match, const struct onetwo_script *script)
{
	if (script->frame >= match->frames.count)
		return "the log ends before this frame";
	const struct frame *shown = match_frame(match, script->frame);

	if (!player_is_on_pitch(&shown->players[script->passer]) ||
		(script->wall != NOBODY && !player_is_on_pitch(&shown->players[script->wall])))
		return "the passer or the wall is not on the pitch";
	if (vec_distance(shown->players[script->passer].pos, shown->ball) > OUT_OF_REACH)
		return "the passer does not have the ball in this frame";
	const char *misfit =
		kick_misfit(&match->physics, give_of(&match->physics, shown->ball, script), 0);

	return misfit || !script->has_return
		? misfit
		: kick_misfit(&match->physics, return_of(&match->physics, script),
			  script->return_delay);
}

void script_complete(const struct match *match, struct onetwo_script *script)
{
	struct leg give = give_of(&match->physics, match_frame(match, script->frame)->ball, script);

	script->give_speed = give.speed;
	script->give_steps = give.steps;
	if (!script->has_return)
		return;
	struct leg back = return_of(&match->physics, script);

	script->return_speed = back.speed;
	script->return_steps = back.steps;
}

struct plan script_plan(const struct situation *situation, const struct onetwo_script *script)
{
	struct leg give = give_of(situation->physics, situation->scene.ball, script);

	if (give.kind != LEG_PASS)
		return plan_of_leg(give.kind == LEG_SHOT ? PLAN_SHOT : PLAN_CARRY, give);
	if (!script->has_return)
		return plan_of_leg(
			plan_kind_of_pass(situation_run(situation, give.receiver, give.to).length),
			give);
	struct leg back = return_of(situation->physics, script);

	back.start = give.steps + script->return_delay;
	return plan_of_onetwo(&give, &back);
}
