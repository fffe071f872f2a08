/* What went with a give-and-go: what the passer saw and signalled, and what followed. */
#ifndef ONETWO_CHOICES_CIRCUMSTANCE_H
#define ONETWO_CHOICES_CIRCUMSTANCE_H

#include "choices/onetwo.h"

/* What the seconds after a move, from frame `start` to `end`, brought the side. */
enum onetwo_sequel circumstance_sequel(
	const struct onetwo_inputs *inputs, enum side side, int start, int end);

/* Set wall_in_view, spoke, pointed and followed. */
void circumstance_add(const struct onetwo_inputs *inputs, struct onetwo *onetwo);

#endif
