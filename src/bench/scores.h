/* The intercept bench's scores: accuracy.csv, misses.csv, the plots' data and the summary. */
#ifndef ONETWO_BENCH_SCORES_H
#define ONETWO_BENCH_SCORES_H

#include "base/buffer.h"
#include "bench/accuracy.h"
#include "bench/bench.h"
#include "log/batch/inputs.h"

struct bench {
	struct inputs inputs;
	struct team (*teams)[SIDES];  /* for each input */
	struct bench_flights flights; /* only the scored ones, once scoring starts */
	int predictors;               /* with the user's own, if there is one */
};

struct scores {
	struct accuracy overall[BENCH_PREDICTORS];
	struct buffer accuracy, misses;         /* the tables */
	struct buffer reliability, roc, timing; /* CSV for the plots: predictor, x, y */
};

void scores_make(const struct bench *bench, struct scores *scores);
void scores_free(struct scores *scores);

#endif
