/* The last steps of a fit, which learn from whole teams and builds under the finished model. */
#ifndef ONETWO_CLI_FIT_STANDARDS_H
#define ONETWO_CLI_FIT_STANDARDS_H

#include "behaviour/standards.h"
#include "cli/options.h"
#include "model/fitted.h"

/* It points into itself: do not copy it. */
struct standards_request {
	struct option_spec options[4]; /* for a command line to include */
	ARRAY(const char *) strong;
	ARRAY(const char *) families;
	const char *opponent;
	struct standards standards; /* the fallback's, until they are fitted */
	struct buffer manifest;     /* its rows */
};

void fit_standards_init(struct standards_request *request);
void fit_standards_free(struct standards_request *request);

/* `paths` hold the strong teams' games. What has no games to learn from stays as it is. */
bool fit_standards(struct standards_request *request, struct operands paths, int threads,
	struct fitted *fitted, struct error *err);

#endif
