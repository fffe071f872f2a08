/* The room that a defending team leaves: behind, in and between its lines, and on the ball. */
#ifndef ONETWO_SHAPE_SPACE_H
#define ONETWO_SHAPE_SPACE_H

#include "shape/measures.h"
#include "shape/survey.h"

/* Needs the side's turnovers. */
void space_measure(const struct survey *survey, enum side side, struct shape *shape);

#endif
