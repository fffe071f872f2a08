#include "math/logistic.h"

#include "math/lanes.h"
#include "math/vec.h"

enum { NEWTON_STEPS = 40, SWEEPS = 1000 };

/* Of any weight. A step beyond the first may overshoot, and one within the last ends the fit. */
static const double LONGEST_STEP = 2, SAFE_STEP = 0.5, SETTLED = 1e-4;

/* The log-posterior around the present weights. */
struct quadratic {
	double slope[LOGISTIC_MOST_TERMS], curvature[LOGISTIC_MOST_TERMS][LOGISTIC_MOST_TERMS];
};

LANE_KERNEL static struct quadratic measure(const struct logistic_cases *cases,
	const struct logistic_prior *prior, const double *weights)
{
	struct quadratic quadratic = { 0 };

	for (int i = 0; i < prior->terms; i++) {
		quadratic.slope[i] = prior->precision * (prior->weights[i] - weights[i]);
		quadratic.curvature[i][i] = prior->precision;
	}
	ARRAY_EACH (each, &cases->list) {
		double p = logistic(logistic_log_odds(weights, each->terms, prior->terms));

		for (int i = 0; i < prior->terms; i++) {
			double term = each->weight * each->terms[i];

			quadratic.slope[i] += (each->outcome - p) * term;
#pragma omp simd
			for (int j = 0; j < LOGISTIC_MOST_TERMS; j++)
				quadratic.curvature[i][j] += p * (1 - p) * term * each->terms[j];
		}
	}
	return quadratic;
}

/*
 * A Newton step, found one weight at a time so that the bounds can be kept. A long one is halved.
 * Returns its length.
 */
static double climb(struct quadratic quadratic, const struct logistic_prior *prior, double *weights)
{
	double move[LOGISTIC_MOST_TERMS] = { 0 };
	double longest = 0;

	for (int round = 0; round < SWEEPS * prior->terms; round++) {
		int i = round % prior->terms;
		double to_zero = -weights[i] - move[i];
		double change = clamp(quadratic.slope[i] / quadratic.curvature[i][i],
			prior->signs[i] > 0 ? to_zero : -INFINITY,
			prior->signs[i] < 0 ? to_zero : INFINITY);

		move[i] += change;
		for (int j = 0; j < prior->terms; j++)
			quadratic.slope[j] -= change * quadratic.curvature[i][j];
	}
	for (int i = 0; i < prior->terms; i++)
		longest = fmax(longest, fabs(move[i]));
	for (int i = 0; i < prior->terms; i++)
		weights[i] +=
			move[i] * (longest < SAFE_STEP ? 1 : fmin(LONGEST_STEP / longest, 1) / 2);
	return longest;
}

void logistic_add_cases(const struct logistic_cases *more, struct logistic_cases *cases)
{
	ARRAY_EACH (each, &more->list)
		ARRAY_PUSH(&cases->list, *each);
}

void logistic_fit(
	const struct logistic_cases *cases, const struct logistic_prior *prior, double *weights)
{
	for (int i = 0; i < prior->terms; i++)
		weights[i] = prior->weights[i];
	for (int step = 0; step < NEWTON_STEPS; step++)
		if (climb(measure(cases, prior, weights), prior, weights) < SETTLED)
			return;
}
