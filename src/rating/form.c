#include "rating/form.h"

static const double USUAL_CYCLES_A_GOAL = 3000;
/*
 * A side starts as if it had scored these at that rate. A rout must show sooner, so it has fewer.
 */
static const double PRIOR_GOALS = 1.5, ROUT_PRIOR_GOALS = 0.5;
static const double LUCK = 1, WORST_ROUT = 1.6; /* in the logarithm of a rate */
static const float USUAL_MISSES = 0.07F;
/* About the range of real teams. A style beyond it is taken to change nothing more. */
static const double ODDEST_LOSSES = 0.8, TIGHTEST = -0.5, LOOSEST = 2.2;
static const double USUAL_LATENESS = 0.7, ODDEST_LATENESS = 0.5;
static const double IDLE = -0.02, KEEN = 0.04; /* pressing, as struct habits has it */
static const double LOOSE = 0.3, TIGHT = -0.5; /* and marking */
static const double LEAST_TIME = 0.05; /* of THREAT_FRAMES; the next half gives a chance too */

static double scoring(int cycle, int goals, double prior_goals)
{
	return log((fmax(goals, 0) + prior_goals) /
		(fmax(cycle, 0) / USUAL_CYCLES_A_GOAL + prior_goals));
}

static float keenness(double pressing)
{
	return (float)clamp((pressing - IDLE) / (KEEN - IDLE), 0, 1);
}

static double time_left(const struct physics *physics, int cycle)
{
	double half = physics->half_time * 10;

	if (half <= 0 || cycle >= half * physics->nr_normal_halfs)
		return 0;
	return log(clamp((half - fmod(cycle, half)) / THREAT_FRAMES, LEAST_TIME, 1));
}

struct threat_form form_of_side(const struct physics *physics, int cycle, int goals,
	const struct habits habits[SIDES], enum side side)
{
	return (struct threat_form){
		.scoring = (float)scoring(cycle, goals, PRIOR_GOALS),
		.rout = (float)clamp(scoring(cycle, goals, ROUT_PRIOR_GOALS) - LUCK, 0, WORST_ROUT),
		.misses = logf(habits[side_other(side)].misses / USUAL_MISSES),
		.losses = (float)clamp(log(habits[side_other(side)].losses / TYPICAL_LOSSES),
			-ODDEST_LOSSES, ODDEST_LOSSES),
		.slack = (float)clamp(
			habits[SIDE_LEFT].slack + habits[SIDE_RIGHT].slack - 2 * TYPICAL_SLACK,
			TIGHTEST, LOOSEST),
		.lateness = (float)clamp(habits[side_other(side)].lateness - USUAL_LATENESS,
			-ODDEST_LATENESS, ODDEST_LATENESS),
		.pressed = keenness(habits[side_other(side)].pressing),
		.pressing = keenness(habits[side].pressing),
		.marking = (float)clamp(
			(LOOSE - (habits[SIDE_LEFT].marking + habits[SIDE_RIGHT].marking) / 2) /
				(LOOSE - TIGHT),
			0, 1),
		.time_left = (float)time_left(physics, cycle),
	};
}
