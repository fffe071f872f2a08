#include "behaviour/standards.h"

#include "math/student.h"

/* One more strong team in ten would lie further out than the margin, on a given side. */
static const double STRAYS = 0.1;
static const double LEAST_MARGIN = 2; /* times the least size that is worth telling */
enum { STEPS = 20 /* in which a way is priced */ };

/* Few teams span less than all strong teams do: this is Student's interval for one more. */
double standards_margin(
	const struct standards *standards, enum measure_id measure, enum position position)
{
	const struct strong_range *range = &standards->ranges[measure][position];
	double teams = range->teams, width = range->high - range->low;
	/* By Blom's rule, the highest of n normal values has about this share above it. */
	double deviation = width / 2 / student_critical(0.625 / (teams + 0.25), 1e6);
	double beyond =
		student_critical(STRAYS, teams - 1) * sqrt(1 + 1 / teams) * deviation - width / 2;

	return fmax(beyond, LEAST_MARGIN * measures[measure].least);
}

/*
 * Each step of the way gets the mean slope of the changes that pass through it, weighted by how
 * sure each is.
 */
struct worth standards_worth(
	const struct standards *standards, enum measure_id measure, double from, double to)
{
	const double step = (to - from) / STEPS;
	struct worth worth = { 0 };

	for (int i = 0; i < STEPS; i++) {
		double value = from + (i + 0.5) * step, weights = 0, slopes = 0;

		for (const struct price *price = standards->prices;
			price < standards->prices + standards->price_count; price++) {
			double span = price->to - price->from,
			       weight = span * span / (price->error * price->error);

			if (price->measure != measure ||
				(value - price->from) * (value - price->to) >= 0)
				continue;
			weights += weight;
			slopes += weight * price->goals / span;
		}
		if (weights == 0)
			continue;
		worth.goals += step * slopes / weights;
		worth.error += fabs(step) /
			sqrt(weights); /* steps share their changes, so their errors add up */
		worth.covered += 1.0 / STEPS;
	}
	return worth;
}
