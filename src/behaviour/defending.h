/* How players press, mark and keep goal while the opponents have the ball. */
#ifndef ONETWO_BEHAVIOUR_DEFENDING_H
#define ONETWO_BEHAVIOUR_DEFENDING_H

#include "behaviour/look.h"

/* For a look in open play in which a side has the ball. */
void defending_sample(const struct look *look);

/* The same, while some player has the ball in reach. */
void defending_sample_press(const struct look *look);

#endif
