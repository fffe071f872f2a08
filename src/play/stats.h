/* What each team and player did, in numbers. */
#ifndef ONETWO_PLAY_STATS_H
#define ONETWO_PLAY_STATS_H

#include "play/events.h"

struct stats {
	int passes[SIDES];
};

/* Allocates nothing. */
void stats_count(const struct replay *replay, const struct events *events, struct stats *stats);

#endif
