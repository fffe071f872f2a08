/* Expected goals. */
#ifndef ONETWO_RATING_XG_H
#define ONETWO_RATING_XG_H

#include "rating/situation.h"

/* The chance that the player on the ball scores if he shoots. */
double xg_of_shot(const struct situation *situation);

/* What that chance is computed from. */
void xg_terms(const struct situation *situation, float terms[XG_TERMS]);

#endif
