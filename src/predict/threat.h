/* How dangerous the ball is at a point: the chance of a goal soon for the side that has it. */
#ifndef ONETWO_PREDICT_THREAT_H
#define ONETWO_PREDICT_THREAT_H

#include "model/pitch.h"

enum { THREAT_TERMS = 4, THREAT_FRAMES = 150 /* what "soon" means */ };

/* Of a logistic model: constant, distance to goal, its root, and the share of it that is sideways.
 */
struct threat {
	double weights[THREAT_TERMS];
};

void threat_terms(struct vec point, double terms[THREAT_TERMS]);

/* 0 to 1, for a point in the view of the side with the ball. Smooth, and the same on both wings. */
double threat_at(const struct threat *threat, struct vec point);

#endif
