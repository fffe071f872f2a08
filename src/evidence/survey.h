/*
 * The one test of whether a measure differs from a reference. A survey puts many questions to the
 * same games, and sets one limit for all of them by permuting whole games between the two groups
 * (the max-T method of Westfall and Young, 1993).
 */
#ifndef ONETWO_EVIDENCE_SURVEY_H
#define ONETWO_EVIDENCE_SURVEY_H

#include "base/array.h"
#include "evidence/deviance.h"

struct survey {
	int count; /* of units */
	struct unit *units;
	int *order; /* the units, stratum by stratum */
	ARRAY(struct asked) asked;
	ARRAY(struct answer) answers;
};

void survey_open(const struct unit *units, int count, struct survey *survey);
/* Game n is then units 2n, its reference, and 2n + 1. */
void survey_open_paired(int games, struct survey *survey);
void survey_free(struct survey *survey);

/* Ask a question, with an observation for each unit. Returns its place in `answers`. */
int survey_ask(struct survey *survey, struct question question, const struct observation *seen);

struct scatter survey_scatter(
	const struct survey *survey, struct question question, const struct observation *seen);

/*
 * Show the question that was asked last how others varied in the same games, such as the opponents.
 * Few games tell poorly how much a measure varies, and theirs tell more of that.
 */
void survey_steady(struct survey *survey, struct scatter of_others);

/* The answer to a question that was chosen beforehand. Its p allows for no other. */
struct answer survey_try(
	const struct survey *survey, struct question question, const struct observation *seen);

/*
 * Give each answer its p. If the groups do not differ, the chance that any p is below `alpha` is
 * alpha. With `is_watched`, that holds even if the survey is repeated after every game. If all
 * the answers together then show that the groups differ, but none does alone, a single answer need
 * not pay for the repeats.
 */
void survey_settle(struct survey *survey, double alpha, bool is_watched);

#endif
