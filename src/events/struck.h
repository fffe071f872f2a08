/* The one chance of a kick that was really made, as the ball left the foot. */
#ifndef ONETWO_EVENTS_STRUCK_H
#define ONETWO_EVENTS_STRUCK_H

#include "model/event_weights.h"
#include "predict/prediction.h"
#include "rating/plan.h"

struct replay;
struct situation;

struct struck {
	struct plan plan;
	/* By the rating of risk alone, without the frame that shows this one. */
	double foreseen_p, foreseen_value;
};

/*
 * Rate `plan`, the kick that `frame` shows; the situation is that of the frame before. The rating
 * of risk is joined by the calibrated predictor's view of that frame; no later one is read.
 * `outlook` gets that view, but for a shot, whose chance is its xG.
 */
void struck_rate(const struct replay *replay, int frame, const struct situation *situation,
	struct struck *struck, struct outlook *outlook);

/* For fitting: what the chance of such a plan, which is no shot, is computed from. */
void struck_terms(const struct replay *replay, int frame, const struct situation *situation,
	const struct plan *plan, float terms[COMPLETION_TERMS]);

#endif
