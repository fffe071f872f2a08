/* What came of a drill's run: its worth in goals, and whether the original fault came back. */
#ifndef ONETWO_ANALYSIS_RUNS_H
#define ONETWO_ANALYSIS_RUNS_H

#include "analysis/analysis.h"
#include "events/episodes.h"

/*
 * For the side that attacks at its start: 1 or -1 for a goal, and else the worth of its last frame
 * to whoever then has the ball or the restart.
 */
double runs_value(const struct analysis *analysis, const struct episode *run);

/* For a run whose note has a mishap. */
bool runs_mishap_recurred(const struct analysis *analysis, const struct episode *run);

#endif
