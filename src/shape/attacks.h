/* Possessions that get into the final third: counter, wing or central. */
#ifndef ONETWO_SHAPE_ATTACKS_H
#define ONETWO_SHAPE_ATTACKS_H

#include "shape/measures.h"
#include "shape/positioning.h"

void attacks_find(const struct positioning *positioning, struct shape *shape);

#endif
