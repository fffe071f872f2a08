/* Goal difference with much of the luck taken out. */
#ifndef ONETWO_BEHAVIOUR_ADJUSTED_H
#define ONETWO_BEHAVIOUR_ADJUSTED_H

#include "events/chains.h"

/* For the left side. */
void adjusted_cues(const struct replay *replay, const struct chains *chains,
	const struct fitted *fitted, double cues[ADJUSTED_CUES]);

static inline double adjusted_sum(const double *weights, const double cues[ADJUSTED_CUES])
{
	double sum = 0;

	for (int cue = 0; cue < ADJUSTED_CUES; cue++)
		sum += weights[cue] * cues[cue];
	return sum;
}

#endif
