#include "rating/rating.h"

#include "rating/threat.h"
#include "rating/xg.h"

static const double SAVED_AT = 0.9; /* of a shot's way to the goal */
static const double LOST_AT = 0.7;  /* of any other leg */

/* Where the passer is one step after a leg arrives. He stays, unless the ball is to come back. */
static struct vec runner_after(
	const struct situation *situation, const struct plan *plan, const struct leg *leg)
{
	const struct leg *last = plan_last_leg(plan);

	if (last->receiver != situation->passer)
		return situation_sprint(situation, situation->passer)->start;
	struct sprint_run run = situation_run(situation, situation->passer, last->to);

	run.first_dash += last->run_wait;
	return run_position(&run, leg->start + leg->steps + 1);
}

void rating_pose(const struct situation *situation, const struct plan *plan,
	struct risk_question questions[MOST_LEGS], struct defence *end)
{
	struct forecast forecast;

	*end = situation->defence;
	for (int index = 0; index < plan->leg_count; index++) {
		const struct leg *leg = &plan->legs[index];
		struct defence start = *end;

		if (leg->kind == LEG_HOLD) {
			forecast_defence(&forecast, leg->steps, end);
		} else if (leg != plan_last_leg(plan) || !forecast_drift(leg, end)) {
			forecast_leg(situation, &start, leg, runner_after(situation, plan, leg),
				&forecast);
			forecast_defence(&forecast, 0, end);
		}
		risk_pose(situation, plan, index, &start, end, &questions[index]);
	}
}

/* The chance that `side` scores soon although the ball is the other side's. */
static double regain(const struct situation *situation, enum side side, struct vec point)
{
	bool is_lost = side == situation->side;

	return threat_of_regain(situation->fitted,
		&(struct threat_scene){ .ball = pitch_view(side, point),
			.form = is_lost ? situation->backdrop.own_form
					: situation->backdrop.other_form,
			.hold = is_lost ? HOLD_JUST_WON : HOLD_SETTLED });
}

/* Having the ball at a point, against a defence. */
struct having {
	double threat, worth;
};

static struct having have_ball(
	const struct situation *situation, const struct defence *defence, struct vec point)
{
	const struct threat_scene scene = { pitch_view(situation->side, point), &defence->pos,
		situation->opponents.keeper, situation->backdrop.own_form, HOLD_SETTLED };

	if (situation->backdrop.far_sighted)
		return (struct having){ NAN, threat_of_next_goal(situation->fitted, &scene) };
	double threat = threat_of_scene(situation->fitted, &scene);

	return (struct having){ threat,
		threat - regain(situation, side_other(situation->side), point) };
}

double rating_ceiling(const struct situation *situation, struct vec point)
{
	return have_ball(situation, &situation->defence, point).worth;
}

/* The opponents would face the passer's side as it stands now. */
double rating_worth_lost(const struct situation *situation, struct vec point)
{
	enum side other = side_other(situation->side);
	const struct threat_scene scene = { pitch_view(other, point), &situation->own_side,
		situation->own_keeper, situation->backdrop.other_form, HOLD_JUST_WON };

	if (situation->backdrop.far_sighted)
		return -threat_of_next_goal(situation->fitted, &scene);
	return regain(situation, situation->side, point) -
		threat_of_scene(situation->fitted, &scene);
}

/* The same where this leg would be cut out, or saved. */
static double leg_lost(const struct situation *situation, const struct leg *leg)
{
	return rating_worth_lost(situation,
		vec_step(leg->from, vec_sub(leg->to, leg->from),
			leg->kind == LEG_SHOT ? SAVED_AT : LOST_AT));
}

/* From the legs' chances, each with its doubt, and what he has if all come off. */
static void add_up(const struct situation *situation, const double *doubts, struct having end,
	struct plan *plan)
{
	const struct leg *last = plan_last_leg(plan);
	double kept = end.worth;
	double variance = 0, cost = 0, lost = 0;

	plan->p_success = 1;
	for (const struct leg *leg = plan->legs; leg <= last; leg++) {
		double doubt = doubts[leg - plan->legs];

		lost = leg_lost(situation, leg);
		cost += plan->p_success * (1 - leg->p) * lost;
		variance = variance * leg->p * leg->p +
			plan->p_success * plan->p_success * doubt * doubt;
		plan->p_success *= leg->p;
	}
	plan->gain = end.threat - situation->threat;
	plan->value = plan->p_success * kept + cost;
	plan->worth = kept;
	plan->worth_lost = lost;
	plan->cautious_p = fmax(plan->p_success - sqrt(variance), 0);
	plan->cautious_value =
		plan->value - (plan->p_success - plan->cautious_p) * fmax(kept - lost, 0);
}

void rating_rate(const struct situation *situation, struct plan *plan)
{
	struct risk_question questions[MOST_LEGS];
	double doubts[MOST_LEGS] = { 0 };
	struct defence end;

	if (plan->kind == PLAN_SHOT) {
		plan->legs[0].p = xg_of_shot(situation);
		plan->legs[0].spoiler = NOBODY;
		add_up(situation, doubts, (struct having){ 1, 1 }, plan);
		return;
	}
	rating_pose(situation, plan, questions, &end);
	for (int index = 0; index < plan->leg_count; index++)
		doubts[index] = risk_rate(situation->fitted, &questions[index], &plan->legs[index]);
	add_up(situation, doubts, have_ball(situation, &end, plan_last_leg(plan)->to), plan);
}
