/* The parts of the model with which src/rating rates what a player could do. */
#ifndef ONETWO_MODEL_CHOICE_WEIGHTS_H
#define ONETWO_MODEL_CHOICE_WEIGHTS_H

#include "math/network.h"

enum { FORECAST_CUES = 59, FORECAST_FIRST = 64, FORECAST_SECOND = 32, FORECAST_OUTPUTS = 6 };

/* A believed scene has more cues than a true one: the ages of its sightings. */
enum { RISK_CUES = 78, BELIEF_RISK_CUES = RISK_CUES + 10 };
enum { RISK_FIRST = 24, BELIEF_RISK_FIRST = 32, RISK_SECOND = 16, RISK_NETWORKS = 3 };

/*
 * The widths above are the largest. A file may hold narrower networks, and says so in the shapes.
 */
struct choice_weights {
	struct network_shape forecast_shape, risk_shape, belief_risk_shape;
	float forecast[NETWORK_WEIGHTS(
		FORECAST_CUES, FORECAST_FIRST, FORECAST_SECOND, FORECAST_OUTPUTS)];
	float risk[RISK_NETWORKS][NETWORK_WEIGHTS(RISK_CUES, RISK_FIRST, RISK_SECOND, 1)];
	float belief_risk[RISK_NETWORKS]
			 [NETWORK_WEIGHTS(BELIEF_RISK_CUES, BELIEF_RISK_FIRST, RISK_SECOND, 1)];
};

#endif
