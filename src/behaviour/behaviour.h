/*
 * What each player does in like situations. A mean over like situations changes with the code, and
 * hardly with the run of play or the player types drawn, so few games tell two builds apart.
 */
#ifndef ONETWO_BEHAVIOUR_BEHAVIOUR_H
#define ONETWO_BEHAVIOUR_BEHAVIOUR_H

#include "behaviour/tally.h"
#include "choices/decision.h"
#include "events/set_pieces.h"

/* The caller frees it. */
struct behaviour *behaviour_measure(const struct replay *replay, const struct events *events,
	const struct set_pieces *set_pieces, const struct decisions *decisions);

#endif
