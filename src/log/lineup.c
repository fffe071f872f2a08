#include "log/lineup.h"

#include "base/memory.h"

void lineup_init(const struct match *match, struct lineup *lineup)
{
	*lineup = (struct lineup){ .match = match,
		.feeders = MEMORY_NEW(struct stamp, match->frames.count),
		.newest = { .cycle = -1 },
		.newest_frame = LINEUP_NO_FRAME };
}

void lineup_free(struct lineup *lineup)
{
	free(lineup->feeders);
}

/* The number of frames if there is none. */
static int first_frame_after(const struct match *match, struct stamp stamp)
{
	int stopped = stamp.stopped == STAMP_UNCOUNTED ? 0 : stamp.stopped;
	int low = 0, high = match->frames.count;

	while (low < high) {
		int middle = low + (high - low) / 2;
		const struct frame *frame = match_frame(match, middle);

		if (frame->cycle < stamp.cycle ||
			(frame->cycle == stamp.cycle && frame->stopped <= stopped))
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

static int frame_led_to(const struct match *match, struct stamp stamp, int next)
{
	if (next == match->frames.count || match_frame(match, next)->cycle > stamp.cycle + 1)
		return LINEUP_NO_FRAME;
	if (stamp.stopped != STAMP_UNCOUNTED)
		return next;
	/* Without the count, a cycle must stand for exactly one step. */
	bool is_one_step = next > 0 && match_frame(match, next - 1)->cycle == stamp.cycle &&
		match_frame(match, next)->stopped == 0;

	return is_one_step ? next : LINEUP_NO_FRAME;
}

bool lineup_note(struct lineup *lineup, struct stamp stamp)
{
	if (stamp_equals(stamp, lineup->newest))
		return false;
	int next = first_frame_after(lineup->match, stamp);

	lineup->newest = stamp;
	lineup->newest_frame = frame_led_to(lineup->match, stamp, next);
	if (lineup->newest_frame != LINEUP_NO_FRAME)
		lineup->feeders[next] = stamp;
	if (next >= lineup->reach)
		lineup->reach = next + 1;
	return true;
}

int lineup_effect(const struct lineup *lineup, struct stamp stamp)
{
	int frame = frame_led_to(lineup->match, stamp, first_frame_after(lineup->match, stamp));

	return frame != LINEUP_NO_FRAME && stamp_equals(lineup->feeders[frame], stamp)
		? frame
		: LINEUP_NO_FRAME;
}
