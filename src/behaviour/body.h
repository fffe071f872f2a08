/* The commands that every player sends all the time: dashes, turns, neck, view and voice. */
#ifndef ONETWO_BEHAVIOUR_BODY_H
#define ONETWO_BEHAVIOUR_BODY_H

#include "behaviour/look.h"

enum { POWER_BINS = 101 /* hundredths of full power */ };

struct player_meter {
	int dashes[POWER_BINS], dash_frames[POWER_BINS];
	int still; /* samples in a row without a sign of life */
};

/* What is carried from sample to sample. Start from zero. */
struct body_meter {
	struct player_meter players[MATCH_PLAYERS];
	bool anyone_spoke;
};

void body_sample(const struct look *look, struct body_meter *meter);

/* After the last sample. */
void body_finish(
	const struct replay *replay, const struct body_meter *meter, struct behaviour *behaviour);

#endif
