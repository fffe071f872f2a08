#include "analysis/table/adjusted.h"

#include "behaviour/challenges.h"
#include "replay/frame_threat.h"

/* Goals keep a part, for whatever else a team does better than the model's usual one. */
static const double GOAL_WEIGHT = 1.0 / 3;
/* Threat. Whether a possession gets beyond it varies far more by chance than from team to team. */
static const double PROMISING = 0.15;
/* What a lead in build-up comes with, from one build of a team to another. */
static const double GOALS_PER_THREAT = 3;
enum { KEEPER_TO_LINE = 10 /* frames */ };

/* Without the form that threat takes from the score so far, which would bring the luck back in. */
static double plain_threat(const struct analysis *analysis, const struct station *station)
{
	struct squad defenders;
	struct threat_scene scene = threat_scene_in_frame(
		&analysis->replay, station->frame - 1, player_side(station->player), &defenders);

	scene.form = (struct threat_form){ 0 };
	return threat_of_scene(analysis->options->predictor.fitted, &scene);
}

static double build_up(const struct analysis *analysis, enum side side)
{
	const struct station *stations = analysis->chains.stations.items;
	double sum = 0;

	ARRAY_EACH (chain, &analysis->chains.list) {
		double peak = 0;

		for (int i = 0; chain->side == side && i < chain->stations && peak < PROMISING; i++)
			peak = fmax(
				peak, plain_threat(analysis, &stations[chain->first_station + i]));
		sum += fmin(peak, PROMISING);
	}
	return GOALS_PER_THREAT * sum;
}

static bool was_let_in(const struct replay *replay, const struct event *goal)
{
	for (int frame = goal->frame - 1; frame > 0 && frame >= goal->frame - KEEPER_TO_LINE;
		frame--)
		if (challenges_lets_ball_go(replay, frame, side_other(goal->side)))
			return true;
	return false;
}

/* The goals that the other side's keeper gave away, less those that its own shooting threw away. */
static double earned_beyond_build_up(const struct analysis *analysis, enum side side)
{
	double goals = 0;

	ARRAY_EACH (event, &analysis->events.list)
		goals += event->kind == EVENT_GOAL && event->side == side &&
			was_let_in(&analysis->replay, event);
	ARRAY_EACH (decision, &analysis->decisions.list)
		if (decision->counted && decision->best.kind == PLAN_SHOT &&
			player_side(decision->player) == side)
			goals -= decision_regret(decision);
	return goals;
}

static double adjusted_goals(const struct analysis *analysis, enum side side)
{
	return GOAL_WEIGHT * analysis->match->teams[side].goals +
		(1 - GOAL_WEIGHT) *
		(build_up(analysis, side) + earned_beyond_build_up(analysis, side));
}

double adjusted_goal_difference(const struct analysis *analysis)
{
	return adjusted_goals(analysis, SIDE_LEFT) - adjusted_goals(analysis, SIDE_RIGHT);
}
