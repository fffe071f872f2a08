/* The differences between two result folders, found one match at a time. */
#ifndef ONETWO_COMPARE_COMPARE_H
#define ONETWO_COMPARE_COMPARE_H

#include "compare/difference.h"
#include "compare/rules.h"

/* False only if a folder cannot be read. */
bool compare_folders(const char *baseline, const char *run, const struct rules *rules,
	const struct compare_listener *listener, struct error *err);

#endif
