/* Where each player stands for a given ball. */
#ifndef ONETWO_BEHAVIOUR_STANDING_H
#define ONETWO_BEHAVIOUR_STANDING_H

#include "behaviour/look.h"
#include "behaviour/tally.h"

void standing_sample(const struct look *look, struct behaviour *behaviour);

/* After the last sample. */
void standing_finish(struct behaviour *behaviour);

#endif
