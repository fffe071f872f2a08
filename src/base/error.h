/* Why something failed, in words for the user: file, place and cause. */
#ifndef ONETWO_BASE_ERROR_H
#define ONETWO_BASE_ERROR_H

#include <stdbool.h>

struct error {
	char text[1024];
};

/* Both return false, so that a caller can `return error_set(...)`. */
bool error_set(struct error *err, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* "PATH: cannot ACTION: " and the cause in errno. */
bool error_system(struct error *err, const char *path, const char *action);

#endif
