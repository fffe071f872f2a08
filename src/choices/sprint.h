/* A player's run at full power in a straight line, with his own type, effort and stamina. */
#ifndef ONETWO_CHOICES_SPRINT_H
#define ONETWO_CHOICES_SPRINT_H

#include "model/match.h"
#include "predict/scene.h"

enum { SPRINT_DASHES = 32 };

struct sprint {
	double covered[SPRINT_DASHES + 1]; /* metres from rest, by the number of dashes */
};

void sprint_measure(const struct match *match, const struct player *player, struct sprint *sprint);

/* Nothing for a negative count; past the table he keeps his last pace. */
static inline double sprint_distance(const struct sprint *sprint, int dashes)
{
	const double *last = &sprint->covered[SPRINT_DASHES];

	if (dashes > SPRINT_DASHES)
		return *last + (dashes - SPRINT_DASHES) * (*last - last[-1]);
	return dashes > 0 ? sprint->covered[dashes] : 0;
}

/* A sprint to a target. Steps count from the frame in which the actor was seen. */
struct run {
	const struct sprint *sprint;
	struct vec start;       /* where his inertia leaves him */
	struct vec target, way; /* `way` is a unit vector */
	double length;
	int first_dash; /* the step in which he has turned and sets off */
	int dashes;     /* that bring the target within the reach that was asked for */
};

/* He is free to act from step `delay`. False if the target is more than SPRINT_DASHES away. */
bool run_towards(const struct physics *physics, const struct actor *actor,
	const struct sprint *sprint, int delay, struct vec target, double reach, struct run *run);

static inline int run_arrival(const struct run *run)
{
	return run->first_dash + run->dashes;
}

/* He stops at the target. */
static inline struct vec run_position(const struct run *run, int step)
{
	return vec_step(run->start, run->way,
		clamp(sprint_distance(run->sprint, step - run->first_dash), 0, run->length));
}

/* Put the actor where the run has him at `step`, with the pace and heading he has there. */
void run_place(const struct run *run, int step, struct actor *actor);

#endif
