#include "base/error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool error_set(struct error *err, const char *format, ...)
{
	struct error next; /* the arguments may point into `err` */
	va_list args;

	va_start(args, format);
	vsnprintf(next.text, sizeof next.text, format, args);
	va_end(args);
	*err = next;
	return false;
}

bool error_system(struct error *err, const char *path, const char *action)
{
	return error_set(err, "%s: cannot %s: %s", path, action, strerror(errno));
}
