/* How right intercept predictions were, with intervals bootstrapped over matches. */
#ifndef ONETWO_BENCH_ACCURACY_H
#define ONETWO_BENCH_ACCURACY_H

#include <stdbool.h>

#include "base/array.h"

/* One prediction against what happened. A number is NAN if the predictor does not give it. */
struct guess {
	int match;
	bool lost;
	double p_lost;
	double player_wrong; /* 0 or 1 */
	double steps_off;    /* predicted less real */
	double metres_off;
};

enum measure {
	MEASURE_SIDE_ERROR,
	MEASURE_PLAYER_ERROR,
	MEASURE_STEPS_ERROR,
	MEASURE_POSITION_ERROR,
	MEASURE_SAFE_REFUSED,
	MEASURE_UNSAFE_ALLOWED,
	MEASURE_BRIER,
	MEASURE_LOG_LOSS,
	MEASURE_AUC,
	MEASURE_CALIBRATION_ERROR,
	MEASURES
};

enum { ACCURACY_BINS = 10 };

/* Each is NAN where it does not apply; the 95% interval needs two matches or more. */
struct accuracy {
	double value[MEASURES], low[MEASURES], high[MEASURES];
	struct accuracy_bin {
		double count, stated, observed; /* the last two are sums */
	} bins[ACCURACY_BINS];
};

/* Sorts the guesses by rising p_lost. `matches` is above every guess's match. */
void accuracy_measure(struct guess *guesses, int count, int matches, struct accuracy *out);

/* "side_error", ... */
const char *accuracy_name(enum measure measure);

#endif
