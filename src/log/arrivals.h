/* Which players were heard from in each cycle of an .rcl, to count their holes and clashes. */
#ifndef ONETWO_LOG_ARRIVALS_H
#define ONETWO_LOG_ARRIVALS_H

#include "log/alignment.h"

struct arrivals {
	struct arrival *frames; /* what came while each frame was the newest */
	struct arrival *now;    /* NULL while the clock shows no frame */
};

void arrivals_init(const struct match *match, struct arrivals *arrivals);
void arrivals_free(struct arrivals *arrivals);

/* The datagrams that follow have this stamp. */
void arrivals_move_to(
	const struct alignment *alignment, struct stamp stamp, struct arrivals *arrivals);

/* Note a player's datagram. `legs` is as in its request_outline. */
void arrivals_note(int player, int legs, struct arrivals *arrivals);

/* Fill in the match's `lateness`. */
void arrivals_count(const struct arrivals *arrivals, struct match *match);

#endif
