/* A match analysed as far as its one-twos, with the built-in model. */
#ifndef ONETWO_SUPPORT_STUDY_H
#define ONETWO_SUPPORT_STUDY_H

#include "analysis/analysis.h"
#include "replay/scouting.h"

/* It points into itself: do not copy it. */
struct study {
	struct match match;
	struct fitted fitted;
	struct analysis_options options;
	struct analysis analysis;
	struct scouting scouting;
	struct onetwo_inputs inputs;
};

/* The default options. The caller then fills in `match`. */
void study_init(struct study *study);

/* May be repeated, after changes to the match or the options. */
void study_run(struct study *study);
void study_free(struct study *study);

#endif
