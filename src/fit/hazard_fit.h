/* Fitting the hazard networks to recorded flights, by penalised maximum likelihood. */
#ifndef ONETWO_FIT_HAZARD_FIT_H
#define ONETWO_FIT_HAZARD_FIT_H

#include "predict/hazard.h"
#include "replay/replay.h"

/* One player at one step of one flight, up to the step at which it ended. */
struct trial {
	float cues[CUES];
	enum camp camp;
	bool touched;
	bool starts_step, starts_flight;
};

struct trials {
	ARRAY(struct trial) list; /* by flight, then by step */
	int flights;
};

/* Add the match's flights; with more than `most`, that many, evenly spread. */
void hazard_gather(const struct replay *replay, int most, struct trials *trials);

/* Deterministic. Takes time in proportion to the trials. */
void hazard_fit(const struct trials *trials, struct hazard *hazard);

#endif
