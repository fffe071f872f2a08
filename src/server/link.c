#include "server/link.h"

#include <arpa/inet.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

enum { PORT_SEARCHES = 100 };

static struct sockaddr_in loopback(int port)
{
	return (struct sockaddr_in){ .sin_family = AF_INET,
		.sin_port = htons((uint16_t)port),
		.sin_addr.s_addr = htonl(INADDR_LOOPBACK) };
}

/* Port 0 lets the system choose. -1 on failure. */
static int open_socket(int port)
{
	struct sockaddr_in address = loopback(port);
	int opened = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);

	if (opened >= 0 && bind(opened, (struct sockaddr *)&address, sizeof address) != 0) {
		close(opened);
		return -1;
	}
	return opened;
}

/* The port that could be had, or 0. */
static int try_port(int port)
{
	struct sockaddr_in address = { 0 };
	int opened = port <= UINT16_MAX ? open_socket(port) : -1;

	if (opened < 0)
		return 0;
	getsockname(opened, (struct sockaddr *)&address, &(socklen_t){ sizeof address });
	close(opened);
	return ntohs(address.sin_port);
}

int link_free_ports(int count)
{
	for (int search = 0; search < PORT_SEARCHES; search++) {
		int first = try_port(0), found = 1;

		while (first && found < count && try_port(first + found))
			found++;
		if (found == count)
			return first;
	}
	return 0;
}

bool link_open(int port, const char *greeting, struct link *link)
{
	struct sockaddr_in address = loopback(port);

	*link = (struct link){ .socket = open_socket(0) };
	link->is_open = link->socket >= 0;
	return link->is_open &&
		sendto(link->socket, greeting, strlen(greeting) + 1, 0, (struct sockaddr *)&address,
			sizeof address) >= 0;
}

void link_close(struct link *link)
{
	if (link->is_open)
		close(link->socket);
	*link = (struct link){ 0 };
}

void link_send(const struct link *link, const char *text)
{
	send(link->socket, text, strlen(text) + 1, 0);
}

bool link_receive(struct link *link, int milliseconds, struct datagram_text *out)
{
	struct pollfd waiting = { .fd = link->socket, .events = POLLIN };
	struct sockaddr_in sender = { 0 };

	if (milliseconds && poll(&waiting, 1, milliseconds) <= 0)
		return false;
	ssize_t size = recvfrom(link->socket, out->text, LINK_MOST_BYTES, MSG_DONTWAIT,
		(struct sockaddr *)&sender, &(socklen_t){ sizeof sender });

	if (size < 0)
		return false;
	memset(out->text + size, 0, 1 + NUMBER_PADDING);
	if (!link->is_answered) {
		struct sockaddr_in address = loopback(ntohs(sender.sin_port));

		link->is_answered =
			connect(link->socket, (struct sockaddr *)&address, sizeof address) == 0;
	}
	return true;
}
