/* What the libFuzzer targets share. scripts/fuzz builds and runs them. */
#ifndef ONETWO_FUZZ_FUZZ_H
#define ONETWO_FUZZ_FUZZ_H

#include "support/logs.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void fuzz_demand(bool holds, const char *promise)
{
	if (holds)
		return;
	fprintf(stderr, "broken promise: %s\n", promise);
	abort();
}

static inline void fuzz_check(const struct match *match)
{
	const char *broken = logs_broken_promise(match);

	fuzz_demand(!broken, broken ? broken : "");
}

#endif
