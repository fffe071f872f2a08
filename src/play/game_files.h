/* The files of one game. Their paths are a stem and these endings. */
#ifndef ONETWO_PLAY_GAME_FILES_H
#define ONETWO_PLAY_GAME_FILES_H

#include "base/error.h"

#define GAME_FILES_RCG ".rcg.gz"
#define GAME_FILES_RCL ".rcl.gz"
#define GAME_FILES_OUTPUT ".txt" /* what the build printed, kept if it lost a player */

bool game_files_has_ending(const char *ending);

/* Write all of an open log, packed with gzip. */
bool game_files_pack(int log, const char *stem, const char *ending, struct error *err);

/* Those that exist. The .rcg comes last, since it makes the game count. */
bool game_files_move(const char *from_stem, const char *to_stem, struct error *err);
void game_files_remove(const char *stem);

#endif
