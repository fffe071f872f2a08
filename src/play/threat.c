#include "play/threat.h"

double threat_at(const struct threat *threat, struct vec point)
{
	double distance = vec_distance(point, PITCH_GOAL);
	const double *weights = threat->weights;

	return 1 /
		(1 + exp(-(weights[0] + weights[1] * distance + weights[2] * log(1 + distance))));
}
