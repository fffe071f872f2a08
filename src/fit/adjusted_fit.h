/* Learning adjusted goal difference from many builds, so that a goal of it is a goal. */
#ifndef ONETWO_FIT_ADJUSTED_FIT_H
#define ONETWO_FIT_ADJUSTED_FIT_H

#include "base/error.h"
#include "fit/contenders.h"

/* False, with what it lacks, if the builds are too few or too alike. */
bool adjusted_fit(
	const struct contenders *builds, double weights[ADJUSTED_CUES], struct error *lack);

#endif
