/* The touches that keep the ball within the player's reach, to be kicked in the next cycle. */
#ifndef ONETWO_SEARCH_TOUCH_H
#define ONETWO_SEARCH_TOUCH_H

#include "rating/situation.h"

enum { MOST_SET_UPS = 48 };

struct set_up {
	struct vec step;  /* of the ball */
	double accel;     /* of his hardest kick after it */
	double clearance; /* metres from the opponents' reach, up to where more is no safer */
};

struct set_ups {
	struct set_up list[MOST_SET_UPS];
	int count;
};

/* Those that one kick can make, and that are about as safe as the safest. */
void touch_find_set_ups(const struct situation *situation, struct set_ups *set_ups);

/* The fastest launch along the unit vector `way` after any of them; 0 if there are none. */
double touch_limit(
	const struct situation *situation, const struct set_ups *set_ups, struct vec way);

/* The ball's step in the best touch before `launch`. There is at least one. */
struct vec touch_before(
	const struct situation *situation, const struct set_ups *set_ups, struct vec launch);

#endif
