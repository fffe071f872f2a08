#include "events/struck.h"

#include "game/motion.h"
#include "math/logistic.h"
#include "rating/rating.h"
#include "replay/scenes.h"

static const double LEAST_CHANCE = 1e-4;                /* keeps log-odds finite */
static const double TIMING_DOUBT = 0.3;                 /* of the steps to a touch */
static const double EASY_SPEED = 2;                     /* metres per cycle */
static const double AMPLE_ROOM = 10, CLEAR_OF_LINE = 5; /* metres, at a pass's end */

static float log_odds(double p)
{
	p = clamp(p, LEAST_CHANCE, 1 - LEAST_CHANCE);
	return logf((float)(p / (1 - p)));
}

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

/* Each is 0 for an easy pass. */
static void describe_pass(const struct frame *shown, enum side side, const struct leg *leg,
	float terms[COMPLETION_TERMS])
{
	double room = players_room(shown, side, leg->to);
	double to_line =
		fmin(PITCH_HALF_WIDTH - fabs(leg->to.y), PITCH_HALF_LENGTH - fabs(leg->to.x));

	terms[COMPLETION_SPEED] = (float)(leg->speed - EASY_SPEED);
	terms[COMPLETION_ROOM] = (float)log(clamp(room / AMPLE_ROOM, 0.05, 1));
	terms[COMPLETION_TO_LINE] = (float)clamp(to_line / CLEAR_OF_LINE, 0, 1) - 1;
}

/* The plan has been rated by risk alone. */
static void find_terms(const struct replay *replay, int frame, const struct situation *situation,
	const struct plan *plan, struct prediction *prediction, float terms[COMPLETION_TERMS])
{
	bool pass = plan->kind == PLAN_PASS || plan->kind == PLAN_SPACE_PASS;

	predict_flight(&(struct predictor){ PREDICTOR_CALIBRATED, situation->fitted }, replay,
		&(struct flight){ .frame = frame, .player = situation->passer }, prediction);
	float race = log_odds(race_chance(
		situation, prediction, situation->mates | (uint32_t)!pass << situation->passer));
	float risk = log_odds(plan->p_success);

	memset(terms, 0, COMPLETION_TERMS * sizeof *terms);
	terms[COMPLETION_BASE] = 1;
	if (!replay_ball_is_free(replay, frame)) {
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
		describe_pass(
			match_frame(replay->match, frame), situation->side, plan->legs, terms);
}

void struck_terms(const struct replay *replay, int frame, const struct situation *situation,
	const struct plan *plan, float terms[COMPLETION_TERMS])
{
	struct plan rated = *plan;

	rating_rate(situation, &rated);
	find_terms(replay, frame, situation, &rated, &(struct prediction){ 0 }, terms);
}

/* Where the opponents would have the ball: the predictor knows better than a plan can. */
static struct vec where_lost(const struct replay *replay, int frame,
	const struct situation *situation, const struct prediction *prediction)
{
	const struct frame *next = match_frame(replay->match, frame);
	struct vec rest =
		motion_ball_after(situation->physics, next->ball, next->ball_vel, LONGEST_PASS);
	struct vec sum = vec_scale(next->ball, LEAST_CHANCE);
	double total = prediction->p_nobody + LEAST_CHANCE;

	if (!replay_ball_is_free(replay, frame))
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

void struck_rate(const struct replay *replay, int frame, const struct situation *situation,
	struct struck *struck, struct outlook *outlook)
{
	struct plan *plan = &struck->plan;
	struct prediction prediction;
	float terms[COMPLETION_TERMS];

	rating_rate(situation, plan);
	struck->foreseen_p = plan->p_success;
	struck->foreseen_value = plan->value;
	if (plan->kind == PLAN_SHOT)
		return;
	find_terms(replay, frame, situation, plan, &prediction, terms);
	*outlook = prediction_outlook(&prediction);
	double p =
		logistic(logistic_log_odds(situation->fitted->completion, terms, COMPLETION_TERMS));

	plan->legs[0].p = plan->p_success = plan->cautious_p = p;
	plan->value = plan->cautious_value = p * plan->worth +
		(1 - p) *
			rating_worth_lost(
				situation, where_lost(replay, frame, situation, &prediction));
}
