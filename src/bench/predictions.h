/* A user's --predictions file, matched to the flights of the logs. */
#ifndef ONETWO_BENCH_PREDICTIONS_H
#define ONETWO_BENCH_PREDICTIONS_H

#include "base/buffer.h"
#include "bench/bench.h"
#include "log/batch/inputs.h"

struct predictions {
	int rows, matched;
	struct buffer unmatched; /* unmatched.csv */
	struct error first_unmatched;
};

/* Only read the file through, so that a bad one is refused before the logs are. */
bool predictions_check(const char *path, struct error *err);

/* Give each flight that a row names its own answer, and mark it as scored. Fails if the rows'
 * frames are plainly off. */
bool predictions_match(const char *path, const struct inputs *inputs, struct bench_flights *flights,
	struct predictions *out, struct error *err);

#endif
