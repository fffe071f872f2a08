/* What some slips cost in a game, without resting on a few of them. */
#ifndef ONETWO_VERDICTS_TEAM_STAKE_H
#define ONETWO_VERDICTS_TEAM_STAKE_H

#include "verdicts/sightings.h"

/* In goals, over the scope's whole games; NAN if it has none. The slips must be sorted. */
double stake_of(const struct scope *scope, const struct sightings *slips);

#endif
