/* What each player chooses to do with the ball. */
#ifndef ONETWO_BEHAVIOUR_CHOOSING_H
#define ONETWO_BEHAVIOUR_CHOOSING_H

#include "behaviour/kick.h"
#include "choices/decision.h"
#include "events/set_pieces.h"

void choosing_judge(const struct measured_kick *kick);

/* The choices that are more than one kick: spells on the ball, shots passed up and set pieces. */
void choosing_measure(const struct replay *replay, const struct set_pieces *set_pieces,
	const struct decisions *decisions, struct behaviour *behaviour);

#endif
