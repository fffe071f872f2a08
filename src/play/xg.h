/* Expected goals. */
#ifndef ONETWO_PLAY_XG_H
#define ONETWO_PLAY_XG_H

#include "play/replay.h"

/* The chance that a shot shown in this frame scores, from the frame before it alone. */
double xg_of_shot(const struct replay *replay, int frame, int shooter);

#endif
