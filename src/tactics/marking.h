/* Whether defenders stay with opponents who move. */
#ifndef ONETWO_TACTICS_MARKING_H
#define ONETWO_TACTICS_MARKING_H

#include "tactics/shape.h"
#include "tactics/survey.h"

/* Man to man or zonal. Needs `survey->marks`. */
void marking_find_scheme(const struct survey *survey, enum side side, struct shape *shape);

/* For each completed one-two, the outfield opponent nearest to the passer as he gave the ball. */
void marking_find_lost_runners(
	const struct match *match, const struct onetwos *onetwos, struct shape *shape);

#endif
