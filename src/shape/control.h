/* Control of space: which team could be first to a ball in each part of the pitch. */
#ifndef ONETWO_SHAPE_CONTROL_H
#define ONETWO_SHAPE_CONTROL_H

#include "shape/measures.h"
#include "shape/survey.h"

void control_measure(const struct survey *survey, struct shape *shape);

/* The middle of a cell of the grid. */
struct vec control_cell_place(int cell);

#endif
