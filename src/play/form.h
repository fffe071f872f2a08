/* How well each side has chased the ball so far in a match. */
#ifndef ONETWO_PLAY_FORM_H
#define ONETWO_PLAY_FORM_H

#include "play/replay.h"

/* Fill in each moment's form, from the flights that had ended by then. */
void form_track(struct replay *replay);

#endif
