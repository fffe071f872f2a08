/* How players move without the ball while their team has it. */
#ifndef ONETWO_BEHAVIOUR_SUPPORTING_H
#define ONETWO_BEHAVIOUR_SUPPORTING_H

#include "behaviour/look.h"

/* For a look in open play in which a side has the ball. */
void supporting_sample(const struct look *look);

#endif
