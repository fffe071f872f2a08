/* Who holds which position, and who swaps with whom. */
#ifndef ONETWO_SHAPE_ROLES_H
#define ONETWO_SHAPE_ROLES_H

#include "shape/measures.h"
#include "shape/survey.h"

/* Also fills in the side's part of `survey->roles`. */
void roles_find(struct survey *survey, enum side side, struct shape *shape);

#endif
