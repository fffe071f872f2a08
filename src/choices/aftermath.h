/* What went with a give-and-go: what the passer saw and signalled, and what followed. */
#ifndef ONETWO_CHOICES_AFTERMATH_H
#define ONETWO_CHOICES_AFTERMATH_H

#include "choices/onetwo.h"

/* Set wall_in_view, spoke, pointed and followed. */
void aftermath_add(const struct onetwo_inputs *inputs, struct onetwo *onetwo);

#endif
