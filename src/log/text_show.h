/* The ball and players of a (show ...) record in the text generations. */
#ifndef ONETWO_LOG_TEXT_SHOW_H
#define ONETWO_LOG_TEXT_SHOW_H

#include "log/recorder.h"

/*
 * Read the ball and the players at `at` into the recorder's open frame, and set a bit in `listed`
 * for each player. Returns their end, as in tokens.h.
 */
const char *text_show_read(
	const char *at, const struct recorder *recorder, struct frame *frame, uint32_t *listed);

/* One player, from after his "((l 7)", in any layout and on any processor. */
const char *text_show_player(const char *at, struct player *player);

#endif
