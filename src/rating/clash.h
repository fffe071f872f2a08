/* A kick may be spoiled before it starts, by an opponent who kicks or tackles in the same step. */
#ifndef ONETWO_RATING_CLASH_H
#define ONETWO_RATING_CLASH_H

#include "rating/situation.h"

/* The chance of that, with the ball at a point. The other ratings leave it out. */
double clash_chance(const struct situation *situation, struct vec ball);

/* For fitting: what it is computed from. */
void clash_terms(const struct situation *situation, struct vec ball, float terms[CLASH_TERMS]);

#endif
