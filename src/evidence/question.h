/* What a survey is asked, what it is shown, and what it answers. */
#ifndef ONETWO_EVIDENCE_QUESTION_H
#define ONETWO_EVIDENCE_QUESTION_H

#include <stdbool.h>

#include "math/contrast.h"

/* One game's cases of one question. A zeroed one is empty. */
struct observation {
	double cases, sum;
	double squares; /* the sum of the squared values; a share needs none */
};

static inline void observation_add(struct observation *to, struct observation more)
{
	to->cases += more.cases;
	to->sum += more.sum;
	to->squares += more.squares;
}

static inline double observation_mean(struct observation observation)
{
	return observation.sum / observation.cases;
}

/*
 * One game, as the reference (GROUP_A) or as what is held against it (GROUP_B). Units change places
 * only within a stratum. A game that holds its own reference is two units in a stratum of their
 * own.
 */
struct unit {
	int group, stratum;
};

/* How much the games of a question vary, whatever their groups. A zeroed one tells nothing. */
struct scatter {
	double deviance, freedom;
};

enum { SURVEY_LEVELS = 48, SURVEY_POOLS_EACH = 2 };

struct question {
	bool is_share; /* each case is a yes or a no */
	double least;  /* a smaller difference counts as none */
	/* Each level gets the same part of the error rate, and its questions share that part. */
	int level;
	/* Questions with the same number above 0 are also tested together. */
	int pools[SURVEY_POOLS_EACH];
};

/* Without cases in both groups, `difference` is NAN and `z` is 0. */
struct answer {
	double means[GROUPS]; /* with the strata weighted alike in both */
	double difference;    /* B less A */
	double error, freedom;
	double z; /* the difference in standard errors of a normal distribution */
	int games[GROUPS];
	/* From survey_settle. Both allow for all the questions. */
	double p;
	double pooled_p; /* of the clearest pool that it is in */
};

#endif
