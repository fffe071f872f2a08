/* The games of a fit, which goes through them once for each stage. */
#ifndef ONETWO_CLI_FIT_GAMES_H
#define ONETWO_CLI_FIT_GAMES_H

#include <stdio.h>

#include "cli/inputs.h"
#include "fit/stage.h"

struct fit_game {
	const struct input *input;
	uint64_t id;
	/* Unless the log is to be read again: the match, whose frames lie here in `spill`. */
	struct match *held;
	off_t offset;
	struct replay replay; /* of the first games that are held; else all zero */
};

struct fit_games {
	/* Each game once, in order of id: names, folders and packing do not change a fit. */
	ARRAY(struct fit_game) list;
	FILE *spill;
	int threads;
	enum exit_status status;
};

/*
 * Read every log, and count it in `input`, and say what is damaged. Call fit_games_free either way.
 */
bool fit_games_open(const struct inputs *inputs, int threads, struct stage_input *input,
	struct fit_games *games, struct error *err);
void fit_games_free(struct fit_games *games);

/* Pool the stage's evidence from all games into `all`. Fails if a log has changed. */
bool fit_games_gather(const struct fit_games *games, const struct fit_stage *stage,
	const struct stage_input *input, void *all, struct error *err);

#endif
