/*
 * The guard: a process that starts a program, adopts all that the program leaves running, and ends
 * them when onetwo closes its leash or dies. It ends itself when the last of them has ended.
 *
 * The leash is a socket that carries one int at a time. onetwo sends signal numbers. The guard
 * passes each on to all its processes and answers GUARD_OBEYED. It also sends the program's exit
 * status, once.
 */
#ifndef ONETWO_SERVER_GUARD_H
#define ONETWO_SERVER_GUARD_H

#include <stdbool.h>
#include <sys/types.h>

enum { GUARD_OBEYED = -1 };
enum { GUARD_CANNOT_RUN = 126, GUARD_NOT_FOUND = 127 }; /* exit statuses, as in a shell */

struct launch {
	char *const *arguments, *const *environment;
	const char *folder; /* where it runs, or NULL */
	/* The guard is the first process of a PID namespace, so nothing can outlive even him. */
	bool is_confined;
};

/* All that is printed goes to `output`. Returns the guard, or -1 with errno. */
pid_t guard_start(const struct launch *launch, int leash, int output);

#endif
