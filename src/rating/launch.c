#include "rating/launch.h"

#include "game/motion.h"

enum { LONGEST_KICK = 30 }; /* steps */

static const double WAITING_COST = 0.7; /* metres of running that a step's wait must save */
static const double SOFT_TOUCH = 1.2;   /* metres per cycle */

/* The one of `players` who can be at the ball first, and the step; or who comes nearest to that. */
static void find_meeting(
	const struct situation *situation, struct vec launch, uint32_t players, struct leg *leg)
{
	double best = -INFINITY;

	for (int step = 1; step <= LONGEST_KICK && best < 0; step++) {
		struct vec ball = motion_ball_after(situation->physics, leg->from, launch, step);

		if (step > 1 && !pitch_contains(ball, 0))
			break;
		EACH_PLAYER (i, players) {
			const struct sprint *sprint = situation_sprint(situation, i);
			bool kicker = i == situation->passer;
			/* The kicker knows where it goes; anyone else must see it first. */
			double margin = sprint->reach +
				sprint_distance(sprint, step - sprint->delay - !kicker) -
				vec_distance(sprint->start, ball);

			/* A hard kick may still be within his reach as it leaves. */
			if (margin > best && !(kicker && step == 1 && leg->speed > SOFT_TOUCH)) {
				best = margin;
				leg->receiver = i;
				leg->steps = step;
			}
		}
	}
}

/* A team-mate lets the ball come to him rather than run at it. */
static void wait_for_ball(const struct situation *situation, struct vec launch, struct leg *leg)
{
	struct vec feet = situation_sprint(situation, leg->receiver)->start;

	for (; leg->steps < LONGEST_KICK; leg->steps++) {
		struct vec ball = motion_ball_after(
			situation->physics, situation->scene.ball, launch, leg->steps);
		struct vec next = motion_ball_after(
			situation->physics, situation->scene.ball, launch, leg->steps + 1);

		if (vec_distance(feet, next) > vec_distance(feet, ball) - WAITING_COST)
			break;
	}
}

/* To where it crosses the goal line, which a deflection may have saved it from missing. */
static struct plan plan_shot(const struct situation *situation, struct vec launch, struct leg leg)
{
	struct vec from = pitch_view(situation->side, leg.from);
	struct vec way = pitch_view(situation->side, launch);
	double y = way.x > 0 ? from.y + way.y * (PITCH_HALF_LENGTH - from.x) / way.x : 0;

	leg.kind = LEG_SHOT;
	leg.receiver = NOBODY;
	leg.to = pitch_view(situation->side,
		(struct vec){ PITCH_HALF_LENGTH, clamp(y, -PITCH_HALF_WIDTH, PITCH_HALF_WIDTH) });
	while (leg.steps < LONGEST_KICK &&
		leg.speed * motion_roll(situation->physics, leg.steps) <
			vec_distance(leg.from, leg.to))
		leg.steps++;
	return plan_of_leg(PLAN_SHOT, leg);
}

struct plan launch_plan(
	const struct situation *situation, enum plan_kind kind, int receiver, struct vec launch)
{
	struct leg leg = { .receiver = receiver,
		.from = situation->scene.ball,
		.speed = vec_length(launch),
		.steps = 1 };
	uint32_t others = kind == PLAN_CLEARANCE ? situation->mates & ~situation->scene.offside : 0;

	if (kind == PLAN_SHOT)
		return plan_shot(situation, launch, leg);
	if (kind != PLAN_HOLD)
		find_meeting(situation, launch, 1U << receiver | others, &leg);
	leg.kind = leg.receiver == situation->passer ? LEG_CARRY : LEG_PASS;
	if (leg.kind == LEG_PASS)
		wait_for_ball(situation, launch, &leg);
	leg.to = motion_ball_after(situation->physics, leg.from, launch, leg.steps);
	if (kind == PLAN_PASS || kind == PLAN_SPACE_PASS)
		kind = plan_kind_of_pass(situation_run(situation, leg.receiver, leg.to).length);
	struct plan plan = plan_of_leg(kind, leg);

	plan.is_real = true;
	return plan;
}
