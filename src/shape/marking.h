/* Whether defenders stay with opponents who move. */
#ifndef ONETWO_SHAPE_MARKING_H
#define ONETWO_SHAPE_MARKING_H

#include "shape/measures.h"
#include "shape/survey.h"

/* Man to man or zonal. Needs `survey->marks`. */
void marking_find_scheme(const struct survey *survey, enum side side, struct shape *shape);

/* For each completed one-two, the defender who was on the passer and let him go, if any. */
void marking_find_lost_runners(
	const struct match *match, const struct wall_passes *onetwos, struct shape *shape);

#endif
