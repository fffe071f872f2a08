/* Teaching the forecast how opponents moved during the real passes and carries that arrived. */
#ifndef ONETWO_FIT_FORECAST_FIT_H
#define ONETWO_FIT_FORECAST_FIT_H

#include "rating/forecast.h"
#include "replay/scouting.h"

struct forecast_lesson {
	float cues[FORECAST_CUES][LANES];
	float moves[FORECAST_OUTPUTS][LANES];   /* in the question's units */
	float weights[FORECAST_OUTPUTS][LANES]; /* 0 where play had moved on */
};

struct forecast_lessons {
	ARRAY(struct forecast_lesson) list;
};

/* Add the lessons of at most `most` flights, spread over the match. */
void forecast_gather(const struct replay *replay, const struct fitted *fitted, int most,
	struct forecast_lessons *lessons);

/* False, and the weights stay, if there are too few lessons to do better than the built-in ones. */
bool forecast_fit(
	const struct forecast_lessons *lessons, int games, struct choice_weights *weights);

#endif
