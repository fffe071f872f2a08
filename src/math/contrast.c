#include "math/contrast.h"

#include <math.h>

#include "math/student.h"

void sample_add(struct sample *sample, double value)
{
	double step = value - sample->mean;

	sample->mean += step / ++sample->count;
	sample->squares += step * (value - sample->mean);
}

static double information_of(const struct stratum *stratum)
{
	double a = stratum->groups[GROUP_A].count, b = stratum->groups[GROUP_B].count;

	return a * b > 0 ? a * b / (a + b) : 0;
}

/* A stratum whose difference is unlike the others' varies more, so even single values serve. */
static void add_error(const struct stratum *strata, int count, struct contrast *contrast)
{
	double variance = 0, inverse_freedom = 0;

	for (const struct stratum *stratum = strata; stratum < strata + count; stratum++) {
		const struct sample *a = &stratum->groups[GROUP_A], *b = &stratum->groups[GROUP_B];
		double information = information_of(stratum);
		double weight = information / contrast->information;
		double off = b->mean - a->mean - contrast->difference;
		double freedom = a->count + b->count - 1 - weight;

		if (information == 0)
			continue;
		if (freedom <= 0)
			return;
		variance += weight * (a->squares + b->squares + information * off * off) / freedom;
		inverse_freedom += weight * weight / freedom;
	}
	contrast->error = sqrt(variance / contrast->information);
	contrast->freedom = 1 / inverse_freedom;
}

struct contrast contrast_of(const struct stratum *strata, int count)
{
	struct contrast contrast = { .error = NAN, .freedom = NAN };

	for (const struct stratum *stratum = strata; stratum < strata + count; stratum++) {
		double information = information_of(stratum);

		contrast.information += information;
		for (int group = 0; information > 0 && group < GROUPS; group++) {
			contrast.counts[group] += stratum->groups[group].count;
			contrast.means[group] += information * stratum->groups[group].mean;
		}
	}
	for (int group = 0; group < GROUPS; group++)
		contrast.means[group] = contrast.information > 0
			? contrast.means[group] / contrast.information
			: NAN;
	contrast.difference = contrast.means[GROUP_B] - contrast.means[GROUP_A];
	if (contrast.information > 0)
		add_error(strata, count, &contrast);
	return contrast;
}

double contrast_margin(double error, double freedom, double alpha)
{
	return freedom >= 1 ? error * student_critical(alpha / 2, freedom) : NAN;
}
