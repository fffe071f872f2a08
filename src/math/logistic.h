/* Logistic regression with a Gaussian prior and bounds on the weights. */
#ifndef ONETWO_MATH_LOGISTIC_H
#define ONETWO_MATH_LOGISTIC_H

#include <math.h>

#include "base/array.h"
#include "math/vec.h"

enum { LOGISTIC_MOST_TERMS = 24 };

struct logistic_case {
	float terms[LOGISTIC_MOST_TERMS];
	float outcome; /* 0 to 1 */
	float weight;
};

struct logistic_cases {
	ARRAY(struct logistic_case) list;
};

struct logistic_prior {
	int terms;
	double weights[LOGISTIC_MOST_TERMS], precision;
	int signs[LOGISTIC_MOST_TERMS]; /* 1 or -1 keeps a weight on that side of 0 */
};

static inline double logistic(double log_odds)
{
	return 1 / (1 + exp(-log_odds));
}

/* Kept finite for a chance of 0 or 1. */
static inline float logistic_inverse(double p)
{
	const double least = 1e-4;

	p = clamp(p, least, 1 - least);
	return logf((float)(p / (1 - p)));
}

static inline double logistic_log_odds(const double *weights, const float *terms, int count)
{
	double sum = 0;

	for (int i = 0; i < count; i++)
		sum += weights[i] * terms[i];
	return sum;
}

void logistic_add_cases(const struct logistic_cases *more, struct logistic_cases *cases);

/* The likeliest weights; without cases, the prior's. */
void logistic_fit(
	const struct logistic_cases *cases, const struct logistic_prior *prior, double *weights);

#endif
