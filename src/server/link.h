/* A UDP conversation with a server, on the loopback address only. */
#ifndef ONETWO_SERVER_LINK_H
#define ONETWO_SERVER_LINK_H

#include <stdbool.h>

#include "base/number.h"

enum { LINK_MOST_BYTES = 8192 };

/* All zero is a closed link. */
struct link {
	bool is_open;
	bool is_answered; /* a server answers from a port of its own for each client */
	int socket;
};

struct datagram_text {
	char text[LINK_MOST_BYTES + 1 + NUMBER_PADDING];
};

/* The first of `count` ports in a row that were free just now; 0, with errno, if there is none. */
int link_free_ports(int count);

/* False, with errno. */
bool link_open(int port, const char *greeting, struct link *link);
void link_close(struct link *link);

/* After the first answer. A loss shows as the server's silence. */
void link_send(const struct link *link, const char *text);

/* False if nothing comes within that many milliseconds. */
bool link_receive(struct link *link, int milliseconds, struct datagram_text *out);

#endif
