/* Physical load: distance, speed zones, sprints and stamina. */
#ifndef ONETWO_TACTICS_LOAD_H
#define ONETWO_TACTICS_LOAD_H

#include "tactics/shape.h"

void load_measure(const struct match *match, struct shape *shape);

/* The metres that the player ran into this frame (not the first); NAN if he was moved or absent. */
double load_step(const struct match *match, int frame, int player);

#endif
