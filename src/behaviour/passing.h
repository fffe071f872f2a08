/* Which passes a player chooses, and what comes of them. */
#ifndef ONETWO_BEHAVIOUR_PASSING_H
#define ONETWO_BEHAVIOUR_PASSING_H

#include "behaviour/kick.h"

void passing_judge(const struct measured_kick *kick);

#endif
