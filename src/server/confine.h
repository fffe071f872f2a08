/*
 * Network namespaces. rcssserver listens on every interface and has no option against that, so each
 * server gets a network of its own, which has a loopback address and nothing else.
 */
#ifndef ONETWO_SERVER_CONFINE_H
#define ONETWO_SERVER_CONFINE_H

#include "base/error.h"

/*
 * Gain the right to make namespaces, which for an ordinary user means entering a user namespace.
 * Call it before any thread is started.
 */
bool confine_begin(struct error *err);

/*
 * Move the calling thread to a new network. The sockets and programs that it makes are there too.
 */
bool confine_thread(struct error *err);

/*
 * Say that the system has refused a namespace, with errno, and what the user can do. Returns false.
 */
bool confine_refused(struct error *err);

#endif
