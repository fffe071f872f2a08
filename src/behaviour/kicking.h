/* What each player chooses to do with the ball, and how he strikes it. */
#ifndef ONETWO_BEHAVIOUR_KICKING_H
#define ONETWO_BEHAVIOUR_KICKING_H

#include "behaviour/tally.h"
#include "choices/decision.h"
#include "events/set_pieces.h"

void kicking_measure(const struct replay *replay, const struct events *events,
	const struct set_pieces *set_pieces, struct behaviour *behaviour);
void kicking_judge_decisions(const struct decisions *decisions, struct behaviour *behaviour);

#endif
