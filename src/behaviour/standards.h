/*
 * What has been learned about each measure: the range in which strong teams lie, and what a change
 * in it has been worth when it was played.
 */
#ifndef ONETWO_BEHAVIOUR_STANDARDS_H
#define ONETWO_BEHAVIOUR_STANDARDS_H

#include "behaviour/positions.h"

/* The lowest and the highest of some strong teams' means. There is none while `teams` is 0. */
struct strong_range {
	float low, high;
	int teams;
};

/* A change that was played: the whole team's mean in a measure went from one value to another. */
struct price {
	enum measure_id measure;
	float from, to;
	float goals, error; /* what that gained in a game, and the standard error of that */
};

enum { STANDARDS_MOST_PRICES = 1000, PRICED_CYCLES = 6000 /* the game that a price is for */ };

struct standards {
	struct strong_range ranges[PLAYER_MEASURES][POSITIONS];
	struct price prices[STANDARDS_MOST_PRICES];
	int price_count;
};

/* What moving the team's mean should gain, as far as changes over the same values were played. */
struct worth {
	double goals, error;
	double covered; /* the share of the way that was played */
};

struct worth standards_worth(
	const struct standards *standards, enum measure_id measure, double from, double to);

/* Whether most of the way was played, and the gain is sure enough to be stated. */
static inline bool worth_is_gain(struct worth worth)
{
	return worth.covered >= 0.5 && worth.goals > 2 * worth.error;
}

/* How far beyond the range a team must lie to be far from it. The range must exist. */
double standards_margin(
	const struct standards *standards, enum measure_id measure, enum position position);

#endif
