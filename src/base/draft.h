/* A file that is written under a temporary name, and gets its own only once it is whole. */
#ifndef ONETWO_BASE_DRAFT_H
#define ONETWO_BASE_DRAFT_H

#include "base/error.h"

struct draft {
	const char *target;
	char *path; /* where to write; it never looks like an option or a URL */
	int slot;
};

/* From now on, a signal that ends the program, such as Ctrl-C, first removes the draft. */
struct draft draft_begin(const char *target);

/* Rename it if it is whole, and otherwise remove it. False unless it was renamed. */
bool draft_end(struct draft *draft, bool is_whole, struct error *err);

#endif
