/* Whom a kick was meant for, if it was a pass. */
#ifndef ONETWO_EVENTS_RECEIVER_H
#define ONETWO_EVENTS_RECEIVER_H

#include "events/kick_course.h"

struct receiver {
	int player;        /* NOBODY if the kicker has no team-mate on the pitch */
	struct vec target; /* the likeliest point for him to meet the ball */
	double run;        /* metres from where he stood to that point */
	double fit;        /* log-odds, up to a constant, that such a kick is meant for him */
};

struct receiver receiver_of_kick(
	const struct replay *replay, const struct fitted *fitted, const struct kick *kick);

#endif
