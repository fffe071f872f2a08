/* How a team lines up in one match, with and without the ball. */
#ifndef ONETWO_SHAPE_LINEUPS_H
#define ONETWO_SHAPE_LINEUPS_H

#include "shape/measures.h"
#include "shape/survey.h"

/* Also names the side's shapes and its players' roles. */
void lineups_find(const struct survey *survey, enum side side, struct shape *shape);

#endif
