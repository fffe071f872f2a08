/* The differences between two result folders, found one match at a time. */
#ifndef ONETWO_DIFF_COMPARE_H
#define ONETWO_DIFF_COMPARE_H

#include "diff/difference.h"
#include "diff/rules.h"

/* False only if a folder cannot be read. */
bool compare_folders(const char *baseline, const char *run, const struct rules *rules,
	const struct compare_listener *listener, struct error *err);

#endif
