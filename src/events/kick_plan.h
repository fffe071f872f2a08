/* A kick that has been read, as a plan that can be rated like any other. */
#ifndef ONETWO_EVENTS_KICK_PLAN_H
#define ONETWO_EVENTS_KICK_PLAN_H

#include "events/event.h"
#include "replay/scouting.h"

/*
 * Open the situation of the frame before the kick shows, and return the kick as an unrated plan. It
 * takes only the kind and the receiver from the event: where the ball is met follows from its
 * launch, not from what became of it.
 */
struct plan kick_plan_open(struct scouting *scouting, const struct fitted *fitted,
	const struct event *kick, struct situation *situation);

/* The same in a situation that is open already, and has the kick's receiver. */
struct plan kick_plan_in(
	const struct replay *replay, const struct event *kick, const struct situation *situation);

#endif
