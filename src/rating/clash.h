/* A kick may be spoiled before it starts, by an opponent who kicks or tackles in the same step. */
#ifndef ONETWO_RATING_CLASH_H
#define ONETWO_RATING_CLASH_H

#include "rating/situation.h"

struct clash {
	double p;      /* that it happens, so that the kick does not come off */
	double p_lost; /* that it also loses the ball; about half the time, his side gets it back */
};

/* With the ball at a point. The other ratings leave this out. */
struct clash clash_at(const struct situation *situation, struct vec ball);

/* For fitting: what it is computed from. */
void clash_terms(const struct situation *situation, struct vec ball, float terms[CLASH_TERMS]);

#endif
