/* What a kick was for, judged by its flight and by how the players met it. */
#ifndef ONETWO_EVENTS_KICK_INTENT_H
#define ONETWO_EVENTS_KICK_INTENT_H

#include "events/kick_course.h"

struct intent {
	enum event_kind kind; /* pass, shot, dribble, hold or clear */
	int receiver;         /* of a pass; else NOBODY */
	struct vec target;    /* where he was to meet it */
};

struct intent intent_of_kick(
	const struct replay *replay, const struct fitted *fitted, const struct kick *kick);

/* Whether a kick or tackle sent the ball at the goal to score. */
bool intent_is_shot(
	const struct replay *replay, const struct fitted *fitted, const struct kick *kick);

/*
 * What tells a pass from a dribble, but for the receiver's suitability. False if the kick is too
 * hard to be a dribble.
 */
bool intent_terms(const struct replay *replay, const struct kick *kick, float terms[INTENT_TERMS]);

#endif
