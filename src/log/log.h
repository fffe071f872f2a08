/* Reading a game's logs. */
#ifndef ONETWO_LOG_LOG_H
#define ONETWO_LOG_LOG_H

#include "model/match.h"

/*
 * Read an .rcg of any generation, and the .rcl unless its path is NULL. A damaged file gives a
 * `partial` match. False, with the match `failed` and the cause in its message, if no frame
 * could be used. Either way the caller calls match_free.
 */
bool log_read(const char *rcg_path, const char *rcl_path, struct match *match);

#endif
