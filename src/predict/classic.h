/* Batta's (2002) intercept test: acceleration and top speed, but no turning and no reach. */
#ifndef ONETWO_PREDICT_CLASSIC_H
#define ONETWO_PREDICT_CLASSIC_H

#include "predict/prediction.h"
#include "predict/scene.h"

/*
 * The pass is meant for the team-mate who can be on its path first. It is cut out if an
 * opponent is on a point of the path up to there before the ball.
 */
void classic_predict(const struct scene *scene, struct prediction *out);

#endif
