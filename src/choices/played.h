/* The give-and-gos that were really played: completed, or attempted. */
#ifndef ONETWO_CHOICES_PLAYED_H
#define ONETWO_CHOICES_PLAYED_H

#include "choices/onetwo.h"

/* Whether the spell, one of the replay's, ends in the give of a one-two. If so, describe it. */
bool played_find(
	const struct onetwo_inputs *inputs, const struct spell *spell, struct onetwo *onetwo);

#endif
