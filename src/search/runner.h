/* The run of a player who has given the ball and wants it back. */
#ifndef ONETWO_SEARCH_RUNNER_H
#define ONETWO_SEARCH_RUNNER_H

#include "predict/scene.h"

struct stride {
	bool is_over; /* the ball is coming back, or is lost, or he is too tired */
	double dash;  /* its power; 0 if he turns or waits instead */
	double turn;  /* its moment */
};

/* This cycle's step towards `target`. The scene's kicker is the runner. He stays onside. */
struct stride runner_step(const struct scene *scene, struct vec target);

#endif
