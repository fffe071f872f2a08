#include "math/sequential.h"

#include <math.h>
#include <stdbool.h>

#include "base/array.h"

static const double WALD_WEIGHT = 0.85;
/* The other effects, in standard deviations of one value. */
static const double EFFECT_SIZES[] = { 0.7, 2.5 };
static const double LARGEST_T = 1e6;
enum { HALVINGS = 50 };

/* The log-likelihood of a true difference, with the variance that suits it best. */
static double likelihood(const struct contrast *contrast, double difference, double shrink)
{
	double t = (contrast->difference - difference) / contrast->error;

	return -(contrast->freedom + 1) / 2 * log1p(shrink * t * t / contrast->freedom);
}

double sequential_lean(const struct contrast *contrast, double held, double other)
{
	return likelihood(contrast, other, 1) - likelihood(contrast, held, 1);
}

/* For effects on either side. */
static double mixed_ratio(const struct contrast *contrast, double held)
{
	double ratio = 0;

	for (int i = 0; i < COUNT_OF(EFFECT_SIZES); i++) {
		double shrink = 1 / (1 + contrast->information * EFFECT_SIZES[i] * EFFECT_SIZES[i]);

		ratio += sqrt(shrink) *
			exp(likelihood(contrast, held, shrink) - likelihood(contrast, held, 1));
	}
	return ratio / COUNT_OF(EFFECT_SIZES);
}

double sequential_ratio(const struct contrast *contrast, double held, double other)
{
	if (!(contrast->freedom >= 1 && contrast->error > 0))
		return 0;
	bool is_on_that_side = (contrast->difference - held) * (other - held) > 0;

	return WALD_WEIGHT * exp(sequential_lean(contrast, held, other)) +
		(is_on_that_side ? 2 * (1 - WALD_WEIGHT) * mixed_ratio(contrast, held) : 0);
}

double sequential_critical(double alpha, double freedom, double information)
{
	struct contrast contrast = { .error = 1, .freedom = freedom, .information = information };
	double low = 0, high = LARGEST_T;

	for (int i = 0; i < HALVINGS; i++) {
		contrast.difference = (low + high) / 2;
		*(mixed_ratio(&contrast, 0) < 1 / alpha ? &low : &high) = contrast.difference;
	}
	return high < LARGEST_T ? high : INFINITY;
}

static double log_choose(int all, int some)
{
	return lgamma(all + 1) - lgamma(some + 1) - lgamma(all - some + 1);
}

double sequential_hits_p(const int hits[GROUPS], const int tries[GROUPS])
{
	int all = hits[GROUP_A] + hits[GROUP_B];
	double p = 0;

	for (int of_b = hits[GROUP_B]; of_b <= all && of_b <= tries[GROUP_B]; of_b++)
		p += exp(log_choose(tries[GROUP_B], of_b) + log_choose(tries[GROUP_A], all - of_b) -
			log_choose(tries[GROUP_A] + tries[GROUP_B], all));
	return fmin(p, 1);
}
