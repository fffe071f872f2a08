/* Each player's cases of each trait in one match. */
#ifndef ONETWO_BEHAVIOUR_TALLY_H
#define ONETWO_BEHAVIOUR_TALLY_H

#include "behaviour/traits.h"
#include "game/frame.h"

/* A case to watch. There is none while `frame` is 0. */
struct example {
	int frame;
	float merit; /* a yes or no: what was at stake; a quantity: its value */
};

struct trait_tally {
	double sum;
	int cases;
	struct example examples[2]; /* a no and a yes; of a quantity, the first is a typical case */
};

/* Start from zero. */
struct behaviour {
	struct trait_tally tallies[MATCH_PLAYERS][TRAITS];
};

static inline void behaviour_add(
	struct behaviour *behaviour, int player, enum trait_id trait, int frame, double value)
{
	struct trait_tally *tally = &behaviour->tallies[player][trait];
	const double tie =
		1e-3; /* any two cases lie equally far from their mean, but for rounding */
	struct example *typical = &tally->examples[0];
	double cases = ++tally->cases, sum = tally->sum += value;

	if (cases == 1 || fabs(cases * value - sum) + tie < fabs(cases * typical->merit - sum))
		*typical = (struct example){ frame, (float)value };
}

/* Of each answer, the case with the highest `stake` is kept to watch. */
static inline void behaviour_count(struct behaviour *behaviour, int player, enum trait_id trait,
	int frame, bool yes, double stake)
{
	struct trait_tally *tally = &behaviour->tallies[player][trait];
	struct example *kept = &tally->examples[yes];

	tally->cases++;
	tally->sum += yes;
	if (!kept->frame || (float)stake > kept->merit)
		*kept = (struct example){ frame, (float)stake };
}

#endif
