/* The best one-to-one marking against the real one. */
#ifndef ONETWO_SHAPE_MARKING_PLAN_H
#define ONETWO_SHAPE_MARKING_PLAN_H

#include "shape/measures.h"
#include "shape/survey.h"

/* Needs `survey->marks`. */
void marking_plan_compare(const struct survey *survey, enum side side, struct shape *shape);

#endif
