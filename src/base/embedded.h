/* Plot scripts, page assets and the built-in model, compiled into the program. */
#ifndef ONETWO_BASE_EMBEDDED_H
#define ONETWO_BASE_EMBEDDED_H

#include <stddef.h>

struct embedded_file {
	const char *path; /* in the source tree, as listed under EMBEDDED in the Makefile */
	const char *text; /* ends in a NUL that `size` does not count */
	size_t size;
};

/* Ends with an entry whose path is NULL. */
extern const struct embedded_file embedded_files[];

/* NULL if no such file was compiled in. */
const struct embedded_file *embedded_find(const char *path);

#endif
