/* The give-and-gos that were on, and were worth more than what the player did. */
#ifndef ONETWO_CHOICES_MISSED_H
#define ONETWO_CHOICES_MISSED_H

#include "choices/onetwo.h"

/* Whether the spell, one of the replay's, held such a chance. If so, describe its best moment. */
bool missed_find(
	const struct onetwo_inputs *inputs, const struct spell *spell, struct onetwo *onetwo);

/* What the player did with the spell, and what that was worth. */
struct deed missed_deed(const struct onetwo_inputs *inputs, const struct spell *spell);

/* The walls he can be said to have missed: all but one whom his real pass failed to reach. */
uint32_t missed_walls(const struct deed *deed);

/* Whether a give is his to play in this frame: an outfield player alone on the ball, in open play.
 */
bool missed_may_give(const struct replay *replay, int frame, int player);

#endif
