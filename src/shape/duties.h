/* What the Tsinghua scheme expects near the ball: a chase, a tackle, a clearance. */
#ifndef ONETWO_SHAPE_DUTIES_H
#define ONETWO_SHAPE_DUTIES_H

#include "shape/measures.h"
#include "shape/positioning.h"

void duties_find(const struct positioning *positioning, struct shape *shape);

#endif
