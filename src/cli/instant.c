#include "cli/instant.h"

#include <limits.h>

void instant_init(struct instant *instant)
{
	*instant = (struct instant){
		.cycle = -1,
		.frame = -1,
		.options = {
			{ .name = "cycle", .value = "N", .integer = &instant->cycle, .high = INT_MAX,
				.help = "the cycle, as a monitor shows it" },
			{ .name = "frame", .value = "N", .integer = &instant->frame, .high = INT_MAX,
				.help = "or the frame, counted from 0 as in the tables" },
		},
	};
}

void instant_require(const struct instant *instant, const struct command_line *line)
{
	if ((instant->cycle < 0) == (instant->frame < 0))
		options_refuse(line, "give either --cycle or --frame");
}

bool instant_find(const struct instant *instant, const char *path, const struct match *match,
	int *frame, struct error *err)
{
	*frame = instant->frame;
	if (instant->frame >= 0)
		return instant->frame < match->frames.count ||
			error_set(err, "%s: no frame %d: the last is %d", path, instant->frame,
				match->frames.count - 1);
	for (int i = 0; i < match->frames.count; i++) {
		if (match_frame(match, i)->cycle != instant->cycle)
			continue;
		*frame = i;
		if (frame_is_play_on(match_frame(match, i)))
			break;
	}
	return *frame >= 0 ||
		error_set(err, "%s: no cycle %d: the log runs from %d to %d", path, instant->cycle,
			match_frame(match, 0)->cycle, ARRAY_LAST(&match->frames)->cycle);
}
