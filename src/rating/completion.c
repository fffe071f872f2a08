#include "rating/completion.h"

#include "game/motion.h"
#include "math/logistic.h"
#include "predict/predict.h"
#include "rating/rating.h"

static const double LEAST_CHANCE = 1e-4;                /* keeps a mean finite */
static const double TIMING_DOUBT = 0.3;                 /* of the steps to a touch */
static const double EASY_SPEED = 2;                     /* metres per cycle */
static const double AMPLE_ROOM = 10, CLEAR_OF_LINE = 5; /* metres, at a pass's end */

/* That a touch which is expected `steps` after the kick shows comes before the half ends. */
static double in_time(const struct situation *situation, int steps)
{
	return clamp(
		0.5 + (situation->backdrop.steps_left - steps - 0.5) / (1 + TIMING_DOUBT * steps),
		0, 1);
}

/* That one of `takers` is next to touch the ball, onside and in time. */
static double race_chance(
	const struct situation *situation, const struct prediction *prediction, uint32_t takers)
{
	double p = 0;

	EACH_PLAYER (i, takers & ~situation->scene.offside)
		p += prediction->chances[i].p * in_time(situation, prediction->chances[i].steps);
	return p;
}

/* Metres from a point to the nearest of the kicker's opponents. */
static double room_at(const struct scene *scene, struct vec point)
{
	double least = INFINITY;

	EACH_PLAYER (i, scene->present & players_of_side(side_other(player_side(scene->kicker))))
		least = fmin(least, vec_distance_squared(scene->actors[i].pos, point));
	return sqrt(least);
}

/* Each is 0 for an easy pass. */
static void describe_pass(
	const struct scene *scene, const struct leg *leg, float terms[COMPLETION_TERMS])
{
	double to_line =
		fmin(PITCH_HALF_WIDTH - fabs(leg->to.y), PITCH_HALF_LENGTH - fabs(leg->to.x));

	terms[COMPLETION_SPEED] = (float)(leg->speed - EASY_SPEED);
	terms[COMPLETION_ROOM] = (float)log(clamp(room_at(scene, leg->to) / AMPLE_ROOM, 0.05, 1));
	terms[COMPLETION_TO_LINE] = (float)clamp(to_line / CLEAR_OF_LINE, 0, 1) - 1;
}

static bool is_pass(const struct plan *plan)
{
	return plan->kind == PLAN_PASS || plan->kind == PLAN_SPACE_PASS;
}

void completion_terms(const struct situation *situation, const struct launched *launched,
	const struct plan *plan, float terms[COMPLETION_TERMS])
{
	bool pass = is_pass(plan);
	float race = logistic_inverse(race_chance(situation, &launched->prediction,
		situation->mates | (uint32_t)!pass << situation->passer));
	float risk = logistic_inverse(plan->p_success);

	memset(terms, 0, COMPLETION_TERMS * sizeof *terms);
	terms[COMPLETION_BASE] = 1;
	if (launched->is_stopped) {
		terms[COMPLETION_STOPPED] = 1;
		return;
	}
	terms[COMPLETION_LOG_ODDS] = race;
	terms[COMPLETION_RISK] = risk;
	terms[COMPLETION_KEEPING] = !pass;
	terms[COMPLETION_KEEPING_LOG_ODDS] = pass ? 0 : race;
	terms[COMPLETION_KEEPING_RISK] = pass ? 0 : risk;
	terms[COMPLETION_HOLD] = plan->kind == PLAN_HOLD;
	if (pass)
		describe_pass(&launched->scene, plan->legs, terms);
}

void completion_arrival_terms(
	const struct situation *situation, const struct plan *plan, float terms[ARRIVAL_TERMS])
{
	const struct leg *leg = plan->legs;
	float imagined = logistic_inverse((1 + plan->worth) / 2);
	float present = logistic_inverse((1 + situation->worth) / 2), pass = is_pass(plan);

	terms[ARRIVAL_BASE] = 1;
	terms[ARRIVAL_IMAGINED] = imagined;
	terms[ARRIVAL_PRESENT] = present;
	terms[ARRIVAL_DOUBT] = (float)(1 - plan->p_success);
	terms[ARRIVAL_DOUBTFUL_STAKE] = terms[ARRIVAL_DOUBT] * imagined;
	terms[ARRIVAL_STEPS] = (float)leg->steps / 10;
	terms[ARRIVAL_PASS] = pass;
	terms[ARRIVAL_PASS_GAIN] = pass * (imagined - present);
	terms[ARRIVAL_PASS_SPEED] = pass *
		(float)(motion_speed_after(
				situation->physics, leg->speed, vec_distance(leg->from, leg->to)) -
			1);
}

/* Where the opponents would have the ball: the predictor knows better than a plan can. */
static struct vec where_lost(const struct situation *situation, const struct launched *launched)
{
	const struct prediction *prediction = &launched->prediction;
	const struct scene *next = &launched->scene;
	struct vec rest =
		motion_ball_after(situation->physics, next->ball, next->ball_vel, LONGEST_PASS);
	struct vec sum = vec_scale(next->ball, LEAST_CHANCE);
	double total = prediction->p_nobody + LEAST_CHANCE;

	if (launched->is_stopped)
		return situation->scene.ball;
	rest.x = clamp(rest.x, -PITCH_HALF_LENGTH, PITCH_HALF_LENGTH);
	rest.y = clamp(rest.y, -PITCH_HALF_WIDTH, PITCH_HALF_WIDTH);
	sum = vec_step(sum, rest, prediction->p_nobody);
	EACH_PLAYER (i, players_of_side(side_other(situation->side)) | situation->scene.offside) {
		const struct chance *chance = &prediction->chances[i];

		if (chance->p > 0) {
			sum = vec_step(sum, chance->point, chance->p);
			total += chance->p;
		}
	}
	return vec_scale(sum, 1 / total);
}

void completion_rate(
	const struct situation *situation, const struct launched *launched, struct plan *plan)
{
	const struct fitted *fitted = situation->fitted;
	float terms[COMPLETION_TERMS], arrival[ARRIVAL_TERMS];

	completion_terms(situation, launched, plan, terms);
	if (situation->scene.believed) {
		completion_arrival_terms(situation, plan, arrival);
		plan->worth = 2 *
				logistic(logistic_log_odds(
					fitted->belief_arrival, arrival, ARRIVAL_TERMS)) -
			1;
	}
	double p = logistic(logistic_log_odds(
		situation->scene.believed ? fitted->belief_completion : fitted->completion, terms,
		COMPLETION_TERMS));

	plan->legs[0].p = plan->p_success = plan->cautious_p = p;
	plan->value = plan->cautious_value = p * plan->worth +
		(1 - p) * rating_worth_lost(situation, where_lost(situation, launched));
}

void completion_launch(
	const struct situation *situation, const struct plan *plan, struct launched *launched)
{
	launched->scene = situation->scene;
	launched->is_stopped = false;
	scene_launch(leg_launch(plan->legs), &launched->scene);
	predict(&(struct predictor){ PREDICTOR_CALIBRATED, situation->fitted }, &launched->scene,
		&launched->prediction);
}

void completion_imagine(const struct situation *situation, struct plan *plan)
{
	struct launched launched;

	rating_rate(situation, plan);
	if (plan->kind == PLAN_SHOT)
		return;
	completion_launch(situation, plan, &launched);
	completion_rate(situation, &launched, plan);
}
