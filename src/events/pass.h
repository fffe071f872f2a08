/* What kind of pass it was, and how it ended. */
#ifndef ONETWO_EVENTS_PASS_H
#define ONETWO_EVENTS_PASS_H

#include "events/intent.h"

/* Complete an event that holds the facts of its kick. */
void pass_describe(const struct replay *replay, const struct predictor *predictor,
	const struct intent *intent, struct event *pass);

#endif
