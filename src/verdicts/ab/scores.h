/* Reading each game's figures, or each run's in a drill. */
#ifndef ONETWO_VERDICTS_AB_SCORES_H
#define ONETWO_VERDICTS_AB_SCORES_H

#include "verdicts/ab/ab.h"

/*
 * After runs_open, fill in `scores` and `values`. A drill gets the metric `recurred` as its last.
 */
bool scores_read(struct ab *ab, struct error *err);

#endif
