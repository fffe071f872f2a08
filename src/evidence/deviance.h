/*
 * The statistic of a survey: a quasi-likelihood F test (Lund et al., 2012). The cases give the
 * least that games can vary, and the games show how much more they do.
 */
#ifndef ONETWO_EVIDENCE_DEVIANCE_H
#define ONETWO_EVIDENCE_DEVIANCE_H

#include "evidence/question.h"

/* What is known of a question without knowing which games are in which group. */
struct asked {
	struct question question;
	float *cases, *residuals; /* in the survey's `order`; a residual is a sum less its due */
	double all_cases, mean;
	double variance;         /* of a single case */
	double deviance;         /* of the games from their strata */
	double least_dispersion; /* how much games vary at least, in units of `variance` */
	double freedom;          /* that is left once the two groups have a mean each */
	/* What is believed beforehand of how much games vary, and the weight of that belief. */
	double prior_deviance, prior_freedom;
};

/* One way to put the units into two groups. */
struct split {
	double excess;      /* the sum of B's residuals */
	double cases;       /* B's */
	double information; /* over the strata, A's cases times B's, over both */
};

/*
 * `order` lists the units stratum by stratum. The caller frees `cases`, which holds the residuals
 * too.
 */
struct asked deviance_prepare(const struct unit *units, const int *order, int count,
	struct question question, const struct observation *seen);

/* Add what the same question, put to others in the same games, says of how much games vary. */
void deviance_borrow(struct asked *asked, struct scatter of_others);

/* Fills in all but `games` and the two p. */
struct answer deviance_answer(const struct asked *asked, struct split split);

#endif
