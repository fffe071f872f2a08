/* One imagined kick: how hard it can be struck, and how near the opponents get to it. */
#ifndef ONETWO_RATING_LEG_H
#define ONETWO_RATING_LEG_H

#include "rating/plan.h"
#include "rating/situation.h"

enum { LONGEST_PASS = 20 }; /* steps */

/* The fastest that one kick of this acceleration can send a ball along the unit vector `way`. */
double leg_speed_limit(
	const struct physics *physics, struct vec ball_vel, struct vec way, double accel);

/* The fastest that the passer can send the ball towards a point with one kick; 0 if he cannot. */
double leg_kick_limit(const struct situation *situation, struct vec to);

/* The same for the receiver of `give`, who has one more kick than he takes steps. */
double leg_return_limit(
	const struct situation *situation, const struct leg *give, int held, struct vec to);

/*
 * Set the speed and steps of a leg that has its points: the quickest that takes `least_steps` or
 * more, starts no faster than `limit` and arrives slowly enough to be controlled. False if none.
 */
bool leg_aim(const struct physics *physics, double limit, int least_steps, struct leg *leg);

/* The steps that an opponent loses: the kick's own, and most of one to get going. */
#define LEG_LOST_STEPS 1.8F
/* Times his last step: how far he is carried before he can change course. */
#define LEG_CARRIED 1.4F

/*
 * For each opponent, the metres that he has to spare at the leg's best point for him, if he goes
 * straight for it. Returns the largest. It may stop early, once that is `enough` or more.
 */
float leg_margins(const struct situation *situation, const struct defence *defence,
	const struct leg *leg, float enough, float margins[SQUAD_SLOTS]);

#endif
