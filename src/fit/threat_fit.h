/* Fitting the threat surface to the goals of recorded games. */
#ifndef ONETWO_FIT_THREAT_FIT_H
#define ONETWO_FIT_THREAT_FIT_H

#include "predict/threat.h"
#include "replay/replay.h"

enum { THREAT_COLUMNS = 105, THREAT_ROWS = 34 };

/* For each square metre, wings folded: frames with a player on the ball, and those a goal followed.
 */
struct threat_counts {
	int frames[THREAT_COLUMNS][THREAT_ROWS], goals[THREAT_COLUMNS][THREAT_ROWS];
};

void threat_gather(const struct replay *replay, struct threat_counts *counts);
void threat_add_counts(const struct threat_counts *more, struct threat_counts *counts);
void threat_fit(const struct threat_counts *counts, struct threat *threat);

#endif
