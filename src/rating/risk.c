#include "rating/risk.h"

static const float USUAL_LOG_ODDS = -4;   /* of one opponent; the network gives the rest */
static const float LEAST_SPOILER = 0.01F; /* his chance of the ball */

float risk_shares(const float outputs[LANES], float shares[LANES])
{
	float total = 1;

	EACH_LANE (lane)
		shares[lane] = lane_exp(outputs[lane] + USUAL_LOG_ODDS);
	for (int lane = 0; lane < LANES; lane++)
		total += shares[lane];
	EACH_LANE (lane)
		shares[lane] /= total;
	return 1 / total;
}

double risk_rate(const struct fitted *fitted, const struct risk_question *question, struct leg *leg)
{
	const struct choice_weights *weights = &fitted->choices;
	const struct network_shape *shape =
		question->believed ? &weights->belief_risk_shape : &weights->risk_shape;
	struct network_pass pass;
	float blame[LANES] = { 0 };
	float most = LEAST_SPOILER * RISK_NETWORKS;
	double sum = 0, squares = 0;

	memcpy(pass.layers[0], question->cues, (size_t)shape->widths[0] * sizeof *question->cues);
	for (int network = 0; network < RISK_NETWORKS; network++) {
		float shares[LANES];

		network_run_sharing(shape,
			question->believed ? weights->belief_risk[network] : weights->risk[network],
			RISK_OPPONENT_CUES, RISK_CUES - 1, &pass);
		double p = risk_shares(pass.layers[NETWORK_LAYERS][0], shares);

		sum += p;
		squares += p * p;
		EACH_LANE (lane)
			blame[lane] += shares[lane];
	}
	leg->p = sum / RISK_NETWORKS;
	leg->spoiler = NOBODY;
	for (int lane = 0; lane < RISK_UNFORCED; lane++)
		if (blame[lane] > most) {
			most = blame[lane];
			leg->spoiler = question->opponents[lane];
		}
	return sqrt(clamp(squares - sum * leg->p, 0, INFINITY) / (RISK_NETWORKS - 1));
}
