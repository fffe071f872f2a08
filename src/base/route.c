#include "base/route.h"

#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"

static const char UP[] = "../";

static bool ends_name(char letter)
{
	return letter == '/' || letter == '\0';
}

char *route_between(const char *folder, const char *path)
{
	struct buffer route = { 0 };
	size_t shared = 0;

	for (size_t i = 0; i == 0 || (folder[i - 1] && folder[i - 1] == path[i - 1]); i++)
		if (ends_name(folder[i]) && path[i] == '/')
			shared = i;
	for (const char *rest = folder + shared; *rest; rest++)
		if (*rest == '/' && rest[1])
			buffer_puts(&route, UP);
	buffer_puts(&route, path + shared + 1);
	return route.text;
}

char *route_follow(const char *folder, const char *route)
{
	size_t length = folder[1] ? strlen(folder) : 0;

	for (; strncmp(route, UP, strlen(UP)) == 0; route += strlen(UP))
		while (length > 0 && folder[--length] != '/')
			continue;
	return memory_format("%.*s/%s", (int)length, folder, route);
}
