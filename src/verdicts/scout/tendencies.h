/*
 * Each kind of habit. A function that finds its kind writes the text and the moments; the caller
 * frees them either way.
 */
#ifndef ONETWO_VERDICTS_SCOUT_TENDENCIES_H
#define ONETWO_VERDICTS_SCOUT_TENDENCIES_H

#include "verdicts/scout/habit.h"

typedef bool tendency(const struct scope *scope, struct habit *habit);

/* With the ball. */
tendency tendency_side, tendency_triple, tendency_pair, tendency_finishers, tendency_providers;
tendency tendency_corners, tendency_goal_kicks, tendency_free_kicks, tendency_kick_ins;

/* Without it. */
tendency tendency_line, tendency_pressing, tendency_tiring, tendency_fouls;
tendency tendency_open_side, tendency_open_to, tendency_losers;

#endif
