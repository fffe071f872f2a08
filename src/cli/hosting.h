/* The options of the commands that start servers and teams: `play` and `drill`. */
#ifndef ONETWO_CLI_HOSTING_H
#define ONETWO_CLI_HOSTING_H

#include "cli/options.h"
#include "server/server.h"

/* It points into itself: do not copy it. */
struct hosting {
	struct option_spec options[3];
	int wait; /* seconds in which a team's next player must connect */
	bool uses_host_network;
	enum network network; /* valid after hosting_begin */
};

void hosting_init(struct hosting *hosting);

/*
 * Check the teams' commands, of which any may be NULL, and choose the network. `servers` falls to 1
 * if all have to share port 6000. Call it before any thread is started.
 */
bool hosting_begin(struct hosting *hosting, const char *const *commands, int count, int *servers,
	struct error *err);

#endif
