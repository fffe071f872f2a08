/* The give-and-gos that were really played: completed, or attempted. */
#ifndef ONETWO_CHOICES_PLAYED_H
#define ONETWO_CHOICES_PLAYED_H

#include "choices/onetwo.h"

/* Whether the spell, one of the replay's, ends in the give of a one-two. If so, describe it. */
bool played_find(
	const struct onetwo_inputs *inputs, const struct spell *spell, struct onetwo *onetwo);

/* The pass that ends the spell, if it was played from open play; else NULL. */
const struct event *played_pass(const struct onetwo_inputs *inputs, const struct spell *spell);

/* The spell of the team-mate who got the ball next in open play, or NULL. */
const struct spell *played_next_spell(const struct replay *replay, const struct spell *spell);

/* The chosen rule's best plan with this wall, from the frame before the spell's last touch. */
struct plan played_plan(const struct onetwo_inputs *inputs, const struct spell *spell, int wall);

#endif
