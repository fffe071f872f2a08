/* Fitting the hazard networks to recorded flights. */
#ifndef ONETWO_FIT_HAZARD_FIT_H
#define ONETWO_FIT_HAZARD_FIT_H

#include "model/hazard.h"
#include "replay/replay.h"

/* One player at one step of one flight, in which either he or no one touched the ball. */
struct hazard_case {
	float cues[CUES];
	float weight;
	enum camp camp;
	bool touched;
	bool of_pass; /* from the first frame of a pass-like flight */
};

struct trials {
	ARRAY(struct hazard_case) list;
	int flights;
	bool believed; /* set it first: the flights are as their kickers could know them */
};

/* Add the match's flights; with more than `most`, that many, evenly spread. */
void hazard_gather(const struct replay *replay, int most, struct trials *trials);

/* Deterministic. Takes time in proportion to the trials. */
void hazard_fit(const struct trials *trials, struct hazard *hazard);

#endif
