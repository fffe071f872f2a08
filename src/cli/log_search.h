/* Walking files and folders for game logs. */
#ifndef ONETWO_CLI_LOG_SEARCH_H
#define ONETWO_CLI_LOG_SEARCH_H

#include "base/array.h"

struct found_log {
	char *path;  /* as reached */
	char *place; /* absolute, with links to folders resolved: the same by any way there */
	int problem; /* an errno if it could not be looked at; else 0 */
};

struct found_logs {
	ARRAY(struct found_log) list;
};

/*
 * Add the file at `path` whatever its name (for an .rcl, the .rcg beside it), or every .rcg in
 * the folder at `path`. Links are followed, but into no folder twice.
 */
void log_search(const char *path, struct found_logs *found);

#endif
