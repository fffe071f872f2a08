/* One kick in open play, while it is measured. */
#ifndef ONETWO_BEHAVIOUR_KICK_H
#define ONETWO_BEHAVIOUR_KICK_H

#include "behaviour/tally.h"
#include "events/event.h"

struct measured_kick {
	const struct match *match;
	const struct event *event;
	const struct frame *before; /* in which he chose it; the next frame shows it */
	struct vec from, launch;    /* the place and the new velocity of the ball, in his view */
	struct behaviour *behaviour;
};

static inline void kick_add(const struct measured_kick *kick, enum measure_id measure, double value)
{
	behaviour_add(kick->behaviour, kick->event->player, measure, kick->event->frame, value);
}

/* The nearer the goal, and the straighter in front of it, the more is at stake. */
static inline void kick_count(const struct measured_kick *kick, enum measure_id measure, bool yes)
{
	behaviour_count(kick->behaviour, kick->event->player, measure, kick->event->frame, yes,
		kick->from.x - 2 * fabs(kick->from.y));
}

#endif
