/* Games that are no fair test of their teams. */
#ifndef ONETWO_REPLAY_IRREGULAR_H
#define ONETWO_REPLAY_IRREGULAR_H

#include "base/buffer.h"
#include "game/match.h"

/* How many of a side's players took part, and how many of those broke down. */
struct turnout {
	int players, disconnected, frozen;
};

struct turnout irregular_turnout(const struct match *match, enum side side);

/*
 * Write why the game is irregular, as "Blue had 3 players; Red lost 1 player", into an empty
 * buffer. A regular game leaves the buffer empty.
 */
void irregular_describe(
	const struct match *match, const struct turnout turnouts[SIDES], struct buffer *out);

#endif
