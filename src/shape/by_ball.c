#include "shape/by_ball.h"

double by_ball_mean(const struct by_ball *ratio, enum third third)
{
	int first = (int)third * STRIPS_IN_THIRD;
	double sum = 0;
	int seen = 0;

	for (int strip = first; strip < first + STRIPS_IN_THIRD; strip++)
		if (ratio->wholes[strip] > 0) {
			sum += ratio->parts[strip] / ratio->wholes[strip];
			seen++;
		}
	return seen > 0 ? sum / seen : NAN;
}
