/* Who holds which position, and who swaps with whom. */
#ifndef ONETWO_TACTICS_ROLES_H
#define ONETWO_TACTICS_ROLES_H

#include "tactics/shape.h"
#include "tactics/survey.h"

/* Also names the side's shapes, and fills in its part of `survey->roles`. */
void roles_find(struct survey *survey, enum side side, struct shape *shape);

#endif
