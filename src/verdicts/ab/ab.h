/* Did a team get better or worse between two runs? The scores, and the verdict on them. */
#ifndef ONETWO_VERDICTS_AB_AB_H
#define ONETWO_VERDICTS_AB_AB_H

#include "evidence/runs.h"
#include "verdicts/ab/gate.h"

/* The first metrics are the catalogue's results, in its order. */
enum { METRIC_GOAL_DIFFERENCE, METRIC_WIN_RATE, METRIC_CRASHES, METRIC_ADJUSTED };

#define AB_DEFAULT_DROP 0.75 /* goals a game */

enum ab_verdict {
	AB_UNTESTED, /* too few games */
	AB_OPEN,
	AB_BETTER,
	AB_WORSE,
	AB_HIGHER, /* of a metric that is neither good nor bad */
	AB_LOWER,
};

/* One figure of the whole team, in both runs. */
struct metric {
	struct measure measure;
	bool is_gated;
	struct gate_rule rule; /* a drop of 0 is left to ab_judge */
	/* From ab_judge. */
	struct contrast contrast;
	double margin;        /* half the width of the difference's interval */
	double p, p_adjusted; /* the latter among the gates, or among all changes */
	enum ab_verdict verdict;
	struct gate_verdict gate;
};

/* A game's figures, or those of one run of a drill. */
struct score {
	const struct run_game *game;
	int first; /* its metrics' place in `values`; NAN where it has none */
};

/* It points into itself: do not copy it. */
struct ab {
	struct runs runs;
	double alpha;
	ARRAY(struct metric) metrics;
	/* From ab_judge. */
	ARRAY(struct score) scores;
	ARRAY(double) values;
	bool lacks_adjusted; /* so that plain goal difference stands in for it */
	enum ab_outcome outcome;
	struct ab_need need; /* for the first gate to fail, or else for all to pass */
};

/* With the results as its metrics, no gate and no games. */
void ab_init(struct ab *ab);
void ab_free(struct ab *ab);

/*
 * "METRIC" or "METRIC=DROP". False unless it is a result or a column of teams.csv that can be
 * worse.
 */
bool ab_add_gate(struct ab *ab, const char *text);
/* Ask whether B is better by so many goals a game. */
void ab_ask_gain(struct ab *ab, double gain);

/* A metric over the games against one opponent, or against all for NULL. */
struct contrast ab_contrast(const struct ab *ab, int metric, const char *opponent);
/* Its values, into as many empty strata as the runs have. */
void ab_sort_into_strata(
	const struct ab *ab, int metric, const char *opponent, struct stratum *strata);

static inline bool ab_is_compared(const struct metric *metric)
{
	return !isnan(metric->contrast.difference);
}

static inline bool ab_has_changed(const struct metric *metric)
{
	return metric->verdict > AB_OPEN;
}

/* Of a measure that has surely moved by this much. */
enum ab_verdict ab_verdict_on(const struct measure *measure, double difference);
const char *ab_verdict_name(enum ab_verdict verdict);

#endif
