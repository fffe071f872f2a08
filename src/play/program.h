/* Which program a build's players run, so that the games of two versions are never mixed. */
#ifndef ONETWO_PLAY_PROGRAM_H
#define ONETWO_PLAY_PROGRAM_H

#include <limits.h>

#include "server/agents.h"

struct program {
	uint64_t digest; /* of the file's content; 0 if the program is not known */
	char path[PATH_MAX];
};

/* It stays unknown unless most of the players are processes of one program. */
void program_of_agents(const struct agents *agents, struct program *program);

/* Whether another file now lies where this one did. */
bool program_was_replaced(const struct program *program);

#endif
