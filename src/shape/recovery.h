/* How quickly a team is back in shape after it loses the ball. */
#ifndef ONETWO_SHAPE_RECOVERY_H
#define ONETWO_SHAPE_RECOVERY_H

#include "shape/measures.h"
#include "shape/survey.h"

void recovery_find(const struct survey *survey, enum side side, struct shape *shape);

#endif
