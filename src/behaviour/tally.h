/* Each player's cases of each measure in one match. */
#ifndef ONETWO_BEHAVIOUR_TALLY_H
#define ONETWO_BEHAVIOUR_TALLY_H

#include "behaviour/measures.h"
#include "game/frame.h"

/* A case to watch. There is none while `frame` is 0. */
struct example {
	int frame;
	float merit; /* of a yes or no, what was at stake; of a quantity, its value */
};

struct case_tally {
	double sum, squares;
	int cases;
	struct example examples[2]; /* a no and a yes; of a quantity, the first is a typical case */
};

/* Start from zero. */
struct behaviour {
	struct case_tally tallies[MATCH_PLAYERS][PLAYER_MEASURES];
};

/* Passes over a value that the log or the predictor does not give. A `frame` of 0 is not shown. */
static inline void behaviour_add(
	struct behaviour *behaviour, int player, enum measure_id measure, int frame, double value)
{
	struct case_tally *tally = &behaviour->tallies[player][measure];
	/* Of two equally typical cases the later is kept, until the kick-off is well past. */
	const double tie = tally->cases < 32 ? -1e-3 : 1e-3;
	struct example *typical = &tally->examples[0];

	if (!isfinite(value))
		return;
	double cases = ++tally->cases, sum = tally->sum += value;

	tally->squares += value * value;
	if (frame &&
		(!typical->frame ||
			fabs(cases * value - sum) + tie < fabs(cases * typical->merit - sum)))
		*typical = (struct example){ frame, (float)value };
}

/* Of each answer, the case with the highest `stake` is kept to watch. */
static inline void behaviour_count(struct behaviour *behaviour, int player, enum measure_id measure,
	int frame, bool yes, double stake)
{
	struct case_tally *tally = &behaviour->tallies[player][measure];
	struct example *kept = &tally->examples[yes];

	tally->cases++;
	tally->sum += yes;
	tally->squares += yes;
	if (!kept->frame || (float)stake > kept->merit)
		*kept = (struct example){ frame, (float)stake };
}

#endif
