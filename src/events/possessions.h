/* Each team's turns on the ball. */
#ifndef ONETWO_EVENTS_POSSESSIONS_H
#define ONETWO_EVENTS_POSSESSIONS_H

#include "events/event.h"

enum possession_end {
	POSSESSION_GOAL,
	POSSESSION_LOST,
	POSSESSION_STOPPAGE,
	POSSESSION_UNFINISHED
};

/* It outlasts the team's own restarts, and a single touch by an opponent that wins nothing. */
struct possession {
	enum side side;
	int first_frame, end_frame; /* the end is the first frame after it */
	bool won;                   /* from the other team, in open play */
	enum possession_end end;
};

struct possessions {
	ARRAY(struct possession) list; /* in order of frame */
	enum side *owners;             /* for each frame; SIDE_NONE outside open play */
};

void possessions_find(
	const struct replay *replay, const struct events *events, struct possessions *possessions);
void possessions_free(struct possessions *possessions);

#endif
