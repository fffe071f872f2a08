/* A program's arguments or environment, many of which have the form NAME=VALUE. */
#ifndef ONETWO_SERVER_ARGUMENTS_H
#define ONETWO_SERVER_ARGUMENTS_H

#include <stdbool.h>

#include "base/array.h"

/* Each is its own allocation. */
struct arguments {
	ARRAY(char *) list;
};

/* Appends a copy. */
void arguments_add(const char *text, struct arguments *arguments);
void arguments_free(struct arguments *arguments);

/* Whether both are the same up to their first =. */
bool arguments_match(const char *text, const char *other);

/* The last value for a name such as "server::half_time=", or NULL. */
const char *arguments_value(const struct arguments *arguments, const char *name);

#endif
