/* Teaching a network, by Adam with decoupled weight decay (Loshchilov and Hutter, 2019). */
#ifndef ONETWO_MATH_NETWORK_FIT_H
#define ONETWO_MATH_NETWORK_FIT_H

#include <stdbool.h>

#include "math/network.h"
#include "math/random.h"

/* A lesson is one pass: LANES cases, which may share one loss. */
struct network_course {
	const struct network_shape *shape;
	const void *context;
	int lessons;
	/* Fill in the inputs. */
	void (*pose)(
		const void *context, int lesson, struct random *random, float (*inputs)[LANES]);
	/* Replace each output by the slope of the loss against it. */
	void (*mark)(const void *context, int lesson, float (*outputs)[LANES]);
	int rising; /* the one output may only rise with so many of the first inputs */
	int steps, lessons_per_step;
	float rate;  /* at first; it falls to 0 */
	float decay; /* times the rate: the share that a weight loses in a step */
	bool resume; /* start from the weights given, not from random ones */
	uint64_t seed;
};

/* The same course gives the same weights on every machine. */
void network_fit(const struct network_course *course, float *weights);

#endif
