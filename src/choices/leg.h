/* One imagined pass: how hard it can be kicked, who is near its path, and whether it arrives. */
#ifndef ONETWO_CHOICES_LEG_H
#define ONETWO_CHOICES_LEG_H

#include "choices/situation.h"

/* The fastest that the passer can send the ball towards a point with one kick; 0 if he cannot. */
double leg_give_limit(const struct situation *situation, struct vec to);

/* The same for the wall, who has one more kick than the release has wall cycles. */
double leg_return_limit(const struct release *release, struct vec from, struct vec to);

/*
 * The quickest pass that takes at least `least_steps`, starts no faster than `limit` and arrives
 * slowly enough to be controlled. False if there is none.
 */
bool leg_aim(const struct situation *situation, struct vec from, struct vec to, double limit,
	int least_steps, struct leg *leg);

/* The room around a pass, for opponents who lose one step and then sprint straight at it. */
struct lane {
	double room; /* metres by which the nearest falls short; negative if he has them to spare */
	int nearest; /* or NOBODY */
	uint32_t near; /* those who matter to the predictor */
};

/*
 * `scene` has the players in the step that shows the kick. Unless `thorough`, it passes over
 * opponents whom a bound rules out, and stops as soon as the room is `least_room` or less.
 */
struct lane leg_lane(const struct situation *situation, const struct scene *scene,
	const struct leg *leg, double least_room, bool thorough);

/* Ask the predictor for the leg's `p` and `spoiler`. It sets the scene's ball and players present.
 */
void leg_predict(const struct situation *situation, int receiver, uint32_t opponents,
	struct scene *scene, struct leg *leg);

#endif
