/*
 * The server's referee notes who is offside, and who has passed back, only when the ball is
 * touched. So he knows nothing of a kick that was made before a run began. The linesman calls those
 * offences.
 */
#ifndef ONETWO_DRILL_LINESMAN_H
#define ONETWO_DRILL_LINESMAN_H

#include "replay/replay.h"

/* Each has a bit for each player. All zero is a linesman with nothing to look for. */
struct linesman {
	uint32_t offside;       /* who may not be the next to play the ball */
	uint32_t may_not_catch; /* the team whose player has kicked it */
};

/* What the referee had in mind in this frame of a log. */
struct linesman linesman_at(const struct replay *replay, int frame);

/* What he would have in mind if `kicker` kicked in this frame. */
struct linesman linesman_after_kick(const struct replay *replay, int frame, int kicker);

/* Look at the last frame of a run. True, with the play mode to call, if it shows an offence. */
bool linesman_watch(struct linesman *linesman, const struct match *live, struct mode *call);

#endif
