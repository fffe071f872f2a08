#include "predict/threat.h"

void threat_terms(struct vec point, double terms[THREAT_TERMS])
{
	double distance = vec_distance(point, PITCH_GOAL);

	terms[0] = 1;
	terms[1] = distance / 100;
	terms[2] = sqrt(terms[1]);
	terms[3] = point.y * point.y /
		(distance * distance + PITCH_GOAL_HALF_WIDTH * PITCH_GOAL_HALF_WIDTH);
}

static double probability(const struct threat *threat, const double terms[THREAT_TERMS])
{
	double log_odds = 0;

	for (int i = 0; i < THREAT_TERMS; i++)
		log_odds += threat->weights[i] * terms[i];
	return 1 / (1 + exp(-log_odds));
}

double threat_at(const struct threat *threat, struct vec point)
{
	double terms[THREAT_TERMS];

	threat_terms(point, terms);
	return probability(threat, terms);
}
