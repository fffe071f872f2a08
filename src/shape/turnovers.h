/* How quickly a team is back in shape after it loses the ball. */
#ifndef ONETWO_SHAPE_TURNOVERS_H
#define ONETWO_SHAPE_TURNOVERS_H

#include "shape/measures.h"
#include "shape/positioning.h"

void turnovers_find(const struct positioning *positioning, enum side side, struct shape *shape);

#endif
