/* Test results as JUnit XML, which CI servers display. */
#ifndef ONETWO_REPORT_JUNIT_H
#define ONETWO_REPORT_JUNIT_H

#include "base/buffer.h"
#include "base/error.h"

/* A zeroed one has no cases; free(junit.cases.text) releases it. */
struct junit {
	struct buffer cases;
	int tests, failures;
};

/* The case passes if there are no `differences`; otherwise `details` lists some. */
void junit_add(struct junit *junit, const char *name, long differences, const char *details);

bool junit_write(const struct junit *junit, const char *path, struct error *err);

#endif
