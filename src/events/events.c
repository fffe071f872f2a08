#include "events/events.h"

#include "events/finders.h"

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
	kicks_find(replay, predictor, events);
	duels_find(replay, events);
	/* These two read every player: one pass fetches each frame from memory once. */
	for (int frame = 1; frame < replay->match->frames.count; frame++) {
		calls_add(replay, frame, events);
		duels_add_tackles(replay, frame, events);
	}
	sort_events(events);
	sequels_link(replay, events);
}
