/* What came of each (pos X Y POWER) order in a log of the FerSML "light" server. */
#ifndef ONETWO_SHAPE_ORDERS_H
#define ONETWO_SHAPE_ORDERS_H

#include "shape/measures.h"

void orders_follow(const struct match *match, struct shape *shape);

#endif
