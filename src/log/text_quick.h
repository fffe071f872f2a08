/*
 * A short cut through a player of a text frame, for processors with AVX2 and text laid out just
 * as a server prints it. It gives bit for bit what text_show.c does, in half the time.
 */
#ifndef ONETWO_LOG_TEXT_QUICK_H
#define ONETWO_LOG_TEXT_QUICK_H

#include "game/frame.h"

/* Places in a player's (c ...) list. */
enum {
	COUNTER_KICK = 0,
	COUNTER_DASH = 1,
	COUNTER_TURN = 2,
	COUNTER_TURN_NECK = 5,
	COUNTER_SAY = 7,
	COUNTER_TACKLE = 8,
	COUNTER_POINTTO = 9
};

/*
 * Read from the space after "((l 7)", in a line from stream_line, and return the end of the
 * player's closing bracket. NULL, with the player untouched, if anything is unusual.
 */
const char *text_quick_player(const char *at, struct player *player);

#endif
