/* An rcssserver of our own, with its ports, its logs and a monitor's link to it. */
#ifndef ONETWO_SERVER_SERVER_H
#define ONETWO_SERVER_SERVER_H

#include "server/arguments.h"
#include "server/crew.h"
#include "server/link.h"

#define SERVER_PROGRAM "rcssserver"

/* Counted from the players' port. Some teams take it for granted that their coach's is 2 on. */
enum { PORT_PLAYERS, PORT_TRAINER, PORT_COACHES, SERVER_PORTS };
enum { SERVER_USUAL_PORT = 6000 };

/* Silence is counted in waits and not by the clock, which runs on while onetwo is suspended. */
enum { SERVER_WAIT_MILLISECONDS = 100, SERVER_MOST_SILENT_WAITS = 1200 };

/* Missed cycles on end, of 1.25 s each, after which an agent counts as hung. */
enum { SERVER_HUNG_MISSES = 8 };

/* Whether onetwo has to set this option itself, so that a user's value would be overruled. */
bool server_owns_option(const char *option);

enum network {
	NETWORK_OWN,        /* a new namespace for each server; see confine_begin */
	NETWORK_FREE_PORTS, /* the host's */
	NETWORK_USUAL_PORTS /* the host's, for a team that has port 6000 written in */
};

struct server_request {
	const struct arguments *options; /* a later one overrules an earlier */
	enum network network;
	bool logs_to_pipe; /* the game log is a pipe, and the server waits whenever that is full */
};

struct server {
	struct crew crew;
	enum network network;
	int port;
	/* Open for reading and writing. They have no names, so that no kill leaves them behind. */
	int game_log, text_log;
	struct link monitor; /* the server's first answer is waiting on it */
};

/*
 * With NETWORK_OWN, the calling thread moves to the server's network. Call server_end either way.
 */
bool server_start(const struct server_request *request, struct server *server, struct error *err);
void server_end(struct server *server);

/* Call it after each wait in vain. False if the server has ended, or the waits are too many. */
bool server_may_answer(struct server *server, int waits, struct error *err);

/* Whether this line of its output says that it tired of waiting for someone's (done). */
bool server_says_missed_cycle(const char *line, int *cycle);

#endif
