/* The best one-to-one marking against the real one. */
#ifndef ONETWO_TACTICS_MARKING_PLAN_H
#define ONETWO_TACTICS_MARKING_PLAN_H

#include "tactics/shape.h"
#include "tactics/survey.h"

/* Needs `survey->marks`. */
void marking_plan_compare(const struct survey *survey, enum side side, struct shape *shape);

#endif
