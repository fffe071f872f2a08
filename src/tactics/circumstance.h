/* What went with a give-and-go: what the passer saw and signalled, and what followed. */
#ifndef ONETWO_TACTICS_CIRCUMSTANCE_H
#define ONETWO_TACTICS_CIRCUMSTANCE_H

#include "tactics/onetwo.h"

/* Set wall_in_view, spoke, pointed and followed. */
void circumstance_add(const struct onetwo_inputs *inputs, struct onetwo *onetwo);

#endif
