/* The chance of a kick whose launch is known: the rating of risk, joined by the predictor. */
#ifndef ONETWO_RATING_COMPLETION_H
#define ONETWO_RATING_COMPLETION_H

#include "predict/prediction.h"
#include "rating/plan.h"
#include "rating/situation.h"

/* The ball on its way, a step after the situation. */
struct launched {
	struct scene scene;
	struct prediction prediction; /* the calibrated predictor's */
	bool is_stopped;              /* by a whistle, so that the scene does not show the launch */
};

/* Set the chance and value of a single kick, no shot, that rating_rate has rated. */
void completion_rate(
	const struct situation *situation, const struct launched *launched, struct plan *plan);

/* For an imagined kick: rating_rate, then completion_rate with the ball where the plan sends it. */
void completion_imagine(const struct situation *situation, struct plan *plan);

/* For fitting: what the chance is computed from; and, in a believed scene, the worth. */
void completion_terms(const struct situation *situation, const struct launched *launched,
	const struct plan *plan, float terms[COMPLETION_TERMS]);
void completion_arrival_terms(
	const struct situation *situation, const struct plan *plan, float terms[ARRIVAL_TERMS]);
void completion_launch(
	const struct situation *situation, const struct plan *plan, struct launched *launched);

#endif
