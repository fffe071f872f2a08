/*
 * Tests that may be repeated as values come in, and stopped at will. Each gives a likelihood ratio
 * against a hypothesis. If the hypothesis holds, the chance that the ratio ever reaches R is about
 * 1 / R at most.
 */
#ifndef ONETWO_MATH_SEQUENTIAL_H
#define ONETWO_MATH_SEQUENTIAL_H

#include "math/contrast.h"

/*
 * Against a true difference of `held`, and for one of `other` or beyond. Most of its weight is on
 * `other` itself, as in Wald's test, and the rest is spread over larger and smaller effects, so
 * that a gross one is told from few values (Lindon et al. 2022, arXiv:2210.08589). It is 0 if the
 * values are too few.
 */
double sequential_ratio(const struct contrast *contrast, double held, double other);

/* The logarithm of Wald's ratio alone. */
double sequential_lean(const struct contrast *contrast, double held, double other);

/*
 * The t, on either side, at which the ratio over all effects is 1 / alpha. Infinite if there is
 * none.
 */
double sequential_critical(double alpha, double freedom, double information);

/* Fisher's chance that B has this many of the hits or more, if both groups have one rate. */
double sequential_hits_p(const int hits[GROUPS], const int tries[GROUPS]);

#endif
