#include "server/arguments.h"

#include <string.h>

#include "base/memory.h"

void arguments_add(const char *text, struct arguments *arguments)
{
	ARRAY_PUSH(&arguments->list, memory_format("%s", text));
}

void arguments_free(struct arguments *arguments)
{
	ARRAY_EACH (text, &arguments->list)
		free(*text);
	free(arguments->list.items);
}

bool arguments_match(const char *text, const char *other)
{
	return strncmp(text, other, strcspn(other, "=") + 1) == 0;
}

const char *arguments_value(const struct arguments *arguments, const char *name)
{
	const char *value = NULL;

	ARRAY_EACH (text, &arguments->list)
		if (arguments_match(*text, name))
			value = *text + strlen(name);
	return value;
}
