/* How soon players can get to places on the pitch: reach.h's run, solved for its steps. */
#ifndef ONETWO_PREDICT_ARRIVAL_H
#define ONETWO_PREDICT_ARRIVAL_H

#include "math/lanes.h"
#include "predict/scene.h"

enum { ARRIVAL_PLACES = 12 * LANES };

struct places {
	float x[ARRIVAL_PLACES], y[ARRIVAL_PLACES];
};

/*
 * For each place, the steps until one of `players` could kick a ball that lay there, with their
 * fraction; infinite for an empty set. He turns and then dashes straight ahead, never sideways.
 */
void arrival_soonest(
	const struct scene *scene, uint32_t players, const struct places *places, float *steps);

#endif
