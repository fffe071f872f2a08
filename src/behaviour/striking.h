/* How a kick is struck, apart from what was chosen: its aim and its pace. */
#ifndef ONETWO_BEHAVIOUR_STRIKING_H
#define ONETWO_BEHAVIOUR_STRIKING_H

#include "behaviour/kick.h"

void striking_judge(const struct measured_kick *kick);

/* The kick commands that found no ball, and so are no events. */
void striking_count_misses(const struct replay *replay, struct behaviour *behaviour);

#endif
