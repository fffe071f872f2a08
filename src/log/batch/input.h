/* One game of a batch: its logs, whether they are files or lie in an archive. */
#ifndef ONETWO_LOG_BATCH_INPUT_H
#define ONETWO_LOG_BATCH_INPUT_H

#include "game/match.h"
#include "log/batch/log_archive.h"

struct input {
	char *rcg;                                  /* in an archive, as if that were a folder */
	char *rcl;                                  /* the one beside it, or NULL */
	char *name;                                 /* the `match` column; no two are alike */
	struct log_member *rcg_member, *rcl_member; /* NULL for a file */
	const char *damage; /* not NULL if this stands for what an archive has lost */
	const char *place;  /* as `rcg`, but absolute */
};

/* As log_read, and names the match. Safe on any thread. */
bool input_read(const struct input *input, bool with_commands, struct match *match);

/* In place of input_read, for a game that is left out: an archive then keeps nothing for it. */
void input_skip(const struct input *input);

/* Fold in the match's name and the logs' names and bytes. False for a pipe or on failure. */
bool input_digest(const struct input *input, uint64_t *digest);

/* Read at most that many frames of the .rcg. A pipe is left unread, and gives none. */
void input_read_opening(const struct input *input, int frames, struct match *match);

#endif
