#include "math/contrast.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

#include "base/memory.h"
#include "math/student.h"

/* Relative to the means; a smaller spread or difference is only rounding. */
static const double NEGLIGIBLE = 1e-12;

/* Welford's update. */
void sample_add(struct sample *sample, double value)
{
	double deviation = value - sample->mean;

	sample->mean += deviation / ++sample->count;
	sample->squares += deviation * (value - sample->mean);
}

/* Cochran's weight, which is 0 unless both groups are there. */
static double weight_of(const struct stratum *stratum)
{
	double a = stratum->groups[GROUP_A].count, b = stratum->groups[GROUP_B].count;

	return a > 0 && b > 0 ? a * b / (a + b) : 0;
}

/*
 * Each sample brings its own variance; one of a single value borrows the group's pooled one.
 * `doubt` gathers Satterthwaite's denominator. NAN if every sample is single.
 */
static double group_variance(
	const struct stratum *strata, int count, int group, double total_weight, double *doubt)
{
	double borrowed = 0, freedom = 0, variance = 0;

	for (int i = 0; i < count; i++) {
		double share = weight_of(&strata[i]) / total_weight;

		if (share > 0 && strata[i].groups[group].count == 1)
			borrowed += share * share;
		else if (share > 0)
			freedom += strata[i].groups[group].count - 1;
	}
	for (int i = 0; i < count; i++) {
		const struct sample *sample = &strata[i].groups[group];
		double share = weight_of(&strata[i]) / total_weight, n = sample->count;

		if (share == 0 || n == 1)
			continue;
		double part =
			sample->squares * (share * share / (n * (n - 1)) + borrowed / freedom);
		variance += part;
		*doubt += part * part / (n - 1);
	}
	return freedom > 0 ? variance : NAN;
}

/* With one value to a stratum, as in a round robin, this is the paired test. */
static void vary_between_strata(
	const struct stratum *strata, int count, double total_weight, struct contrast *contrast)
{
	double squares = 0, used = 0;

	for (int i = 0; i < count; i++) {
		const struct sample *groups = strata[i].groups;
		double deviation =
			groups[GROUP_B].mean - groups[GROUP_A].mean - contrast->difference;

		squares += weight_of(&strata[i]) / total_weight * deviation * deviation;
		used += weight_of(&strata[i]) > 0;
	}
	contrast->freedom = used > 1 ? used - 1 : NAN;
	contrast->variances[GROUP_A] = contrast->variances[GROUP_B] =
		squares / contrast->freedom / 2;
}

/* Without any spread t says nothing; count the ways to deal the values into the groups. */
static double p_of_constants(const struct stratum *strata, int count)
{
	double log_ways = 0;

	for (int i = 0; i < count; i++) {
		const struct sample *groups = strata[i].groups;
		double a = groups[GROUP_A].count, b = groups[GROUP_B].count;

		if (groups[GROUP_A].mean != groups[GROUP_B].mean)
			log_ways += lgamma(a + b + 1) - lgamma(a + 1) - lgamma(b + 1);
	}
	return fmin(1, 2 * exp(-log_ways));
}

static void test(const struct stratum *strata, int count, struct contrast *contrast)
{
	double noise =
		NEGLIGIBLE * (fabs(contrast->means[GROUP_A]) + fabs(contrast->means[GROUP_B]));

	if (fabs(contrast->difference) <= noise)
		contrast->difference = 0;
	contrast->error = sqrt(contrast->variances[GROUP_A] + contrast->variances[GROUP_B]);
	if (contrast->error > noise) {
		contrast->p = 2 *
			student_tail(
				fabs(contrast->difference) / contrast->error, contrast->freedom);
	} else if (!isnan(contrast->error)) {
		contrast->p = contrast->difference == 0 ? 1 : p_of_constants(strata, count);
		contrast->error = contrast->freedom = NAN;
	}
}

struct contrast contrast_of(const struct stratum *strata, int count)
{
	struct contrast contrast = { .error = NAN, .freedom = NAN, .p = NAN };
	double total_weight = 0, doubt = 0;

	for (int i = 0; i < count; i++) {
		double weight = weight_of(&strata[i]);

		total_weight += weight;
		for (int group = 0; weight > 0 && group < GROUPS; group++) {
			contrast.counts[group] += strata[i].groups[group].count;
			contrast.means[group] += weight * strata[i].groups[group].mean;
		}
	}
	if (total_weight == 0) {
		contrast.means[GROUP_A] = contrast.means[GROUP_B] = contrast.difference = NAN;
		return contrast;
	}
	for (int group = 0; group < GROUPS; group++) {
		contrast.means[group] /= total_weight;
		contrast.variances[group] =
			group_variance(strata, count, group, total_weight, &doubt);
	}
	contrast.difference = contrast.means[GROUP_B] - contrast.means[GROUP_A];
	double variance = contrast.variances[GROUP_A] + contrast.variances[GROUP_B];
	if (isnan(variance))
		vary_between_strata(strata, count, total_weight, &contrast);
	else if (doubt > 0)
		contrast.freedom = variance * variance / doubt;
	test(strata, count, &contrast);
	return contrast;
}

double contrast_margin(const struct contrast *contrast, double alpha)
{
	return isnan(contrast->error)
		? NAN
		: student_critical(alpha / 2, contrast->freedom) * contrast->error;
}

/* A shifted t stands in for the noncentral one. */
double contrast_power(const struct contrast *contrast, double effect, double alpha, int more)
{
	double variance = 0, counted = contrast->counts[GROUP_A] + contrast->counts[GROUP_B];

	if (isnan(contrast->error))
		return NAN;
	for (int group = 0; group < GROUPS; group++)
		variance += contrast->variances[group] * contrast->counts[group] /
			(contrast->counts[group] + more);
	double freedom = contrast->freedom * (counted + 2 * more) / counted;
	return student_tail(
		student_critical(alpha / 2, freedom) - fabs(effect) / sqrt(variance), freedom);
}

int contrast_more_needed(
	const struct contrast *contrast, double effect, double alpha, double power, int most)
{
	int low = 0, high = most;

	while (low < high) {
		int middle = low + (high - low) / 2;

		if (contrast_power(contrast, effect, alpha, middle) >= power)
			high = middle;
		else
			low = middle + 1;
	}
	return low;
}

static int compare_pointed(const void *a, const void *b)
{
	double left = **(double *const *)a, right = **(double *const *)b;

	return (left > right) - (left < right);
}

void contrast_adjust(double *p, int count)
{
	double **rising = MEMORY_NEW(double *, count);
	double highest = 0;
	int known = 0;

	for (int i = 0; i < count; i++)
		if (!isnan(p[i]))
			rising[known++] = &p[i];
	qsort(rising, (size_t)known, sizeof *rising, compare_pointed);
	for (int i = 0; i < known; i++)
		*rising[i] = highest = fmax(highest, fmin(1, *rising[i] * (known - i)));
	free(rising);
}
