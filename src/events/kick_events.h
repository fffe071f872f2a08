/* An event for each kick: what it was for, and how it ended. */
#ifndef ONETWO_EVENTS_KICK_EVENTS_H
#define ONETWO_EVENTS_KICK_EVENTS_H

#include "events/event.h"

/* Append kicks and interceptions to a list that holds the goals: whatever scored is a shot. */
void kick_events_find(
	const struct replay *replay, const struct predictor *predictor, struct events *events);

/* The predictor's chance that an onside team-mate gets a pass. */
double kick_events_mate_chance(const struct replay *replay, const struct predictor *predictor,
	const struct event *pass, struct outlook *outlook);

/* What the calibrated predictor's `p_complete` is computed from. */
void kick_events_completion_terms(double mate_chance, float terms[COMPLETION_TERMS]);

#endif
