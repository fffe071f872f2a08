/* Finding the logs that a command line names. */
#ifndef ONETWO_CLI_INPUTS_H
#define ONETWO_CLI_INPUTS_H

#include "cli/options.h"
#include "model/match.h"

struct input {
	char *rcg;
	char *rcl;  /* the one beside it, or NULL */
	char *name; /* the `match` column; no two are alike */
};

struct inputs {
	ARRAY(struct input) list; /* in strcmp order of name */
};

/*
 * Each path is a log, or a folder searched to any depth. One that is missing or unreadable is
 * listed too, so that reading it fails in its turn. Fails if there is no other log.
 */
bool inputs_find(struct operands paths, struct inputs *inputs, struct error *err);
void inputs_free(struct inputs *inputs);

/* For commands on one log: read it with the .rcl beside it, and say any damage. */
enum exit_status inputs_read_one(const char *path, struct match *match);

/* Say the match's message, if it has one, and return the exit status that goes with it. */
enum exit_status inputs_say_outcome(const struct match *match);

#endif
