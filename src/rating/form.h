/* What the match so far says of a side's prospects. */
#ifndef ONETWO_RATING_FORM_H
#define ONETWO_RATING_FORM_H

#include "predict/scene.h"
#include "rating/threat.h"

/* `goals` are those that the side has scored by this cycle. */
struct threat_form form_of_side(const struct physics *physics, int cycle, int goals,
	const struct habits habits[SIDES], enum side side);

#endif
