/* Where each player stands for a given ball. */
#ifndef ONETWO_BEHAVIOUR_STANDING_H
#define ONETWO_BEHAVIOUR_STANDING_H

#include "behaviour/look.h"

void standing_sample(const struct look *look);

/* Only the places for a ball near a goal line, where it is too seldom for the usual samples. */
void standing_sample_near_goal(const struct look *look);

/* After the last sample. */
void standing_finish(struct behaviour *behaviour);

#endif
