/* How well each side has chased the ball so far in a match. */
#ifndef ONETWO_REPLAY_HABITS_H
#define ONETWO_REPLAY_HABITS_H

#include "replay/replay.h"

/* Fill in each moment's habits, from the flights that had ended by then. */
void habits_track(struct replay *replay);

#endif
