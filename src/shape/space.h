/* The room that a defending team leaves: around its lines, on the ball, and over the pitch. */
#ifndef ONETWO_SHAPE_SPACE_H
#define ONETWO_SHAPE_SPACE_H

#include "shape/measures.h"
#include "shape/positioning.h"

/* Needs the side's turnovers. */
void space_measure(const struct positioning *positioning, enum side side, struct shape *shape);

/* The middle of a cell of the grid of control. */
struct vec space_cell_place(int cell);

#endif
