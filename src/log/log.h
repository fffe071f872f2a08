/* Reading a game's logs. */
#ifndef ONETWO_LOG_LOG_H
#define ONETWO_LOG_LOG_H

#include <stdio.h>

#include "base/span.h"
#include "game/match.h"

/*
 * Read an .rcg of any generation, and the .rcl unless its path is NULL; "-" is standard input.
 * A damaged file gives a `partial` match. False, with the match `failed`, without frames and
 * with the cause in its message, if no frame could be used. Either way the caller calls
 * match_free. Messages name a file without its folders.
 */
bool log_read(const char *rcg_path, const char *rcl_path, struct match *match);

/* The two halves of that, on open files. The match comes from match_init. */
bool log_read_rcg(FILE *file, const char *name, struct match *match);
void log_read_rcl(FILE *file, const char *name, struct match *match);

/* As log_read_rcg, but it stops after that many frames. */
void log_read_opening(FILE *file, int frames, struct match *match);

/* Whether a file that begins so is an .rcg or an .rcl. */
bool log_starts(struct span head);

/* What messages call the file at `path`. */
const char *log_file_name(const char *path);

#endif
