/* What each defender does while the other team has the ball (after the Tsinghua team). */
#ifndef ONETWO_SHAPE_DEFENCE_H
#define ONETWO_SHAPE_DEFENCE_H

#include "shape/measures.h"
#include "shape/positioning.h"

/* With the side's marking, and that against the best plan. Needs `positioning->roles`. */
void defence_find(const struct positioning *positioning, enum side side, struct shape *shape);

#endif
