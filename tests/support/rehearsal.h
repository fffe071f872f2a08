/*
 * Plays a plan out on the toy server. Every opponent chases the ball, acting on each kick one
 * cycle after the frame that shows it, and tackles when he has a good chance. Of a plan it reads
 * only the orders: whom to use, where to, how fast and when.
 */
#ifndef ONETWO_SUPPORT_REHEARSAL_H
#define ONETWO_SUPPORT_REHEARSAL_H

#include "choices/plan.h"
#include "math/random.h"
#include "model/match.h"

/* The share of `trials` in which the passer gets the return, onside and 3 m nearer to the goal. */
double rehearse(const struct match *match, int frame, int passer, const struct plan *plan,
	int trials, struct random *random);

/* Orders made without any search: a firm give to the wall's feet, and a return to `target`. */
struct plan rehearsal_plain_plan(
	const struct match *match, int frame, int passer, int wall, struct vec target);

#endif
