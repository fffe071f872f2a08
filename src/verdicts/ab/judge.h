/* The verdict on each result, and on the whole. */
#ifndef ONETWO_VERDICTS_AB_JUDGE_H
#define ONETWO_VERDICTS_AB_JUDGE_H

#include "verdicts/ab/ab.h"

/*
 * After scores_read. Crashes are always gated. Without another gate, adjusted goal difference is;
 * and wherever that is, plain goal difference is its companion.
 */
void ab_judge(struct ab *ab);

/* Fails if a gate has no values. */
bool ab_check_gates(const struct ab *ab, struct error *err);

#endif
