/* How a team is started: what the user typed, read as a shell command and a folder to run it in. */
#ifndef ONETWO_SERVER_RECIPE_H
#define ONETWO_SERVER_RECIPE_H

#include "base/error.h"

struct recipe {
	char *command; /* for a shell; it may have {port}, {coach_port} and {number} */
	char *folder;  /* NULL for the current one */
};

/*
 * A folder stands for the `start` or `start.sh` in it. A bare `start` is called as at a
 * competition, once for each agent. A script that is named by its path runs in its own folder,
 * unless another word of the command names a file from the current one. Call recipe_free either
 * way.
 */
bool recipe_read(const char *typed, struct recipe *recipe, struct error *err);
void recipe_free(struct recipe *recipe);

/* Whether the command is run once for each agent. */
bool recipe_is_per_agent(const char *command);

/* Whether the team can be told to use another port than 6000. */
bool recipe_takes_port(const char *command);

/* The command with its placeholders filled in. The caller frees it. */
char *recipe_fill(const char *command, int port, int number);

#endif
