/* Learning the standards: ranges from strong teams, and prices from builds that were played. */
#ifndef ONETWO_FIT_STANDARDS_FIT_H
#define ONETWO_FIT_STANDARDS_FIT_H

#include "base/error.h"
#include "behaviour/standards.h"
#include "fit/contenders.h"

/*
 * Each replaces its part of the standards. If it has too little to learn from, it fails and says
 * so.
 */
bool standards_fit_ranges(
	const struct contenders *strong, struct standards *standards, struct error *lack);
/* `adjusted` has the weights of adjusted goal difference, in which a change's worth is measured. */
bool standards_fit_prices(const struct contenders *builds, const double *adjusted,
	struct standards *standards, struct error *lack);

#endif
