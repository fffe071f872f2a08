/* Replaying a match into the world model. */
#ifndef ONETWO_REPLAY_BUILD_H
#define ONETWO_REPLAY_BUILD_H

#include "replay/replay.h"

/* The match must outlive the replay. Nothing in a moment depends on a later frame. */
void replay_build(const struct match *match, struct replay *replay);

#endif
