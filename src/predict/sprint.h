/* A player's run at full power in a straight line, with his own type, effort and stamina. */
#ifndef ONETWO_PREDICT_SPRINT_H
#define ONETWO_PREDICT_SPRINT_H

#include "predict/scene.h"

enum { SPRINT_DASHES = 32, SPRINT_TURNS = 3 };

struct sprint {
	struct vec start; /* where his inertia leaves him */
	struct vec body;  /* a unit vector */
	int delay;        /* the first step in which he can act */
	double reach;
	double turn_cos[SPRINT_TURNS];     /* of the angle that one turn covers, two turns, ... */
	double covered[SPRINT_DASHES + 1]; /* metres from rest, by the number of dashes */
};

void sprint_measure(const struct physics *physics, const struct actor *player, int delay,
	struct sprint *sprint);

/* Nothing for a negative count; past the table he keeps his last pace. */
static inline double sprint_distance(const struct sprint *sprint, int dashes)
{
	const double *last = &sprint->covered[SPRINT_DASHES];

	if (dashes > SPRINT_DASHES)
		return *last + (dashes - SPRINT_DASHES) * (*last - last[-1]);
	return dashes > 0 ? sprint->covered[dashes] : 0;
}

/* A sprint to a target. Steps count from the frame in which the player was seen. */
struct sprint_run {
	const struct sprint *sprint;
	struct vec target, way; /* `way` is a unit vector */
	double length;
	int first_dash; /* the step in which he has turned and sets off */
	int dashes;     /* that bring the target within `reach`; at most one past the table */
};

struct sprint_run run_towards(const struct sprint *sprint, struct vec target, double reach);

static inline int run_arrival(const struct sprint_run *run)
{
	return run->first_dash + run->dashes;
}

/* He stops at the target. */
static inline struct vec run_position(const struct sprint_run *run, int step)
{
	return vec_step(run->sprint->start, run->way,
		clamp(sprint_distance(run->sprint, step - run->first_dash), 0, run->length));
}

#endif
