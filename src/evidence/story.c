#include "evidence/story.h"

#include <string.h>

static int earlier_event_first(const void *first, const void *second)
{
	const struct story_event *a = first, *b = second;

	if (a->frame != b->frame)
		return a->frame - b->frame;
	if (a->side != b->side)
		return a->side - b->side;
	return a->unum != b->unum ? a->unum - b->unum : strcmp(a->kind, b->kind);
}

static int earlier_chain_first(const void *first, const void *second)
{
	const struct story_chain *a = first, *b = second;

	return a->frame != b->frame ? a->frame - b->frame : a->side - b->side;
}

void story_open(const struct rows *events, const struct rows *chains, struct story *story)
{
	*story = (struct story){ .event_rows = events, .chain_rows = chains };
	for (int row = 0; row < events->count; row++)
		ARRAY_PUSH(&story->events,
			(struct story_event){ row, rows_int(events, row, "frame"),
				rows_int(events, row, "cycle"), rows_side(events, row),
				story_shirt(events, row, "unum"), rows_text(events, row, "event"),
				rows_text(events, row, "outcome"),
				rows_point(events, row, "x", "y"),
				*rows_text(events, row, "set_play") });
	for (int row = 0; row < chains->count; row++)
		ARRAY_PUSH(&story->chains,
			(struct story_chain){ row, rows_int(chains, row, "frame"),
				rows_int(chains, row, "last_frame"), rows_side(chains, row),
				rows_number(chains, row, "cost") });
	if (story->events.count)
		qsort(story->events.items, (size_t)story->events.count, sizeof(struct story_event),
			earlier_event_first);
	if (story->chains.count)
		qsort(story->chains.items, (size_t)story->chains.count, sizeof(struct story_chain),
			earlier_chain_first);
}

void story_free(struct story *story)
{
	free(story->events.items);
	free(story->chains.items);
}

const struct story_chain *story_chain_at(const struct story *story, int frame, enum side side)
{
	ARRAY_EACH (chain, &story->chains)
		if (chain->frame <= frame && frame <= chain->last_frame && chain->side == side)
			return chain;
	return NULL;
}

int story_event_from(const struct story *story, int frame)
{
	int low = 0, high = story->events.count;

	while (low < high) {
		int middle = (low + high) / 2;

		if (story->events.items[middle].frame < frame)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

struct play story_play(const struct story *story, const struct story_event *event, const char *kind,
	struct occasion occasion)
{
	return (struct play){ .occasion = occasion,
		.unum = event->unum,
		.mate = story_shirt(story->event_rows, event->row, "receiver"),
		.side = event->side,
		.frame = event->frame,
		.cycle = event->cycle,
		.incident = -1 - event->frame,
		.kind = kind,
		.from = event->place,
		.to = rows_point(story->event_rows, event->row, "end_x", "end_y") };
}
