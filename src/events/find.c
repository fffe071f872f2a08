#include "events/find.h"

#include "events/goals.h"
#include "events/kick_events.h"
#include "events/referee.h"
#include "events/restarts.h"
#include "events/touch_events.h"

static int compare_events(const void *first, const void *second)
{
	const struct event *a = first;
	const struct event *b = second;

	if (a->frame != b->frame)
		return a->frame - b->frame;
	if (a->kind != b->kind)
		return (int)a->kind - (int)b->kind;
	if (a->side != b->side)
		return a->side - b->side;
	return a->score != b->score ? a->score - b->score : a->player - b->player;
}

static void sort_events(struct events *events)
{
	if (events->list.count > 0)
		qsort(events->list.items, (size_t)events->list.count, sizeof(struct event),
			compare_events);
}

void events_find(
	const struct replay *replay, const struct predictor *predictor, struct events *events)
{
	*events = (struct events){ 0 };
	goals_find(replay, events);
	kick_events_find(replay, predictor, events);
	touch_events_find_catches(replay, events);
	touch_events_find_box_entries(replay, events);
	/* These two read every player: one pass fetches each frame from memory once. */
	for (int frame = 1; frame < replay->match->frames.count; frame++) {
		referee_add_calls(replay, frame, events);
		touch_events_add_tackles(replay, frame, events);
	}
	sort_events(events);
	goals_link_assists(replay, events);
	restarts_follow(replay, events);
}
