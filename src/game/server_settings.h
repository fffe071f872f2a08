/*
 * The server's settings that affect play, as the text of one cell: "half_time=10 use_offside=0".
 * It holds the values that differ from those of rcssserver 19, in order of name, or the word
 * "default" if none does. An empty text means that they are not known. A log of generation 3 holds
 * only some of them, so its text ends in "others=unknown".
 */
#ifndef ONETWO_GAME_SERVER_SETTINGS_H
#define ONETWO_GAME_SERVER_SETTINGS_H

#include "base/buffer.h"
#include "game/match.h"

/* Write them into an empty buffer. */
void server_settings_write(const struct match *match, struct buffer *out);

/*
 * Whether two such texts are known to differ. If so, each difference is appended to `out`, as in
 * "half_time is 2 and 1, use_offside is 1 and 0".
 */
bool server_settings_differ(const char *a, const char *b, struct buffer *out);

#endif
