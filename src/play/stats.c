#include "play/stats.h"

void stats_count(const struct replay *replay, const struct events *events, struct stats *stats)
{
	(void)replay;
	*stats = (struct stats){ 0 };
	ARRAY_EACH (event, &events->list)
		if (event->kind == EVENT_PASS)
			stats->passes[player_side(event->player)]++;
}
