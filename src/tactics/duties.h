/* What the Tsinghua scheme expects near the ball: a chase, a tackle, a clearance. */
#ifndef ONETWO_TACTICS_DUTIES_H
#define ONETWO_TACTICS_DUTIES_H

#include "tactics/shape.h"
#include "tactics/survey.h"

void duties_find(const struct survey *survey, struct shape *shape);

#endif
