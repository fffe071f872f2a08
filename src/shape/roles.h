/* How a team lines up in one match, and who holds which position. */
#ifndef ONETWO_SHAPE_ROLES_H
#define ONETWO_SHAPE_ROLES_H

#include "shape/measures.h"
#include "shape/positioning.h"

/* The side's line-ups with and without the ball, their names, and each player's role. */
void roles_name(const struct positioning *positioning, enum side side, struct shape *shape);

/* Who swaps with whom. Also fills in the side's part of `positioning->roles`. */
void roles_follow(struct positioning *positioning, enum side side, struct shape *shape);

#endif
