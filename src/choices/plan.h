/* An imagined give-and-go: the passer gives to the wall, runs, and gets the ball back. */
#ifndef ONETWO_CHOICES_PLAN_H
#define ONETWO_CHOICES_PLAN_H

#include "model/frame.h"

/* One of the two passes. Points are in the log's coordinates. */
struct leg {
	struct vec from, to;
	double speed; /* at launch, in metres per cycle */
	int steps;    /* that the ball takes from one to the other */
	double p;     /* that the receiver touches it next */
	int spoiler;  /* the opponent most likely to cut it out, or NOBODY */
};

struct plan {
	int wall; /* NOBODY if there is no plan */
	struct leg give, back;
	int wall_cycles;    /* from the wall's first touch to his last */
	int run_wait;       /* cycles that the passer holds his run back, to stay onside */
	uint32_t taken_out; /* a bit for each opponent left behind */
	bool firm; /* a quick give, and both lanes stay open even if every opponent goes for the
		      ball */
	double p_success; /* that both passes arrive */
	double gain;      /* the rise in threat */
	double value;     /* threat if it works, less the opponents' if not, each by its chance */
};

#define PLAN_NONE ((struct plan){ .wall = NOBODY })

static inline bool plan_exists(const struct plan *plan)
{
	return plan->wall != NOBODY;
}

#endif
