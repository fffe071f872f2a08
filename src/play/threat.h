/* How dangerous the ball is at a point: the chance of a goal soon for the side that has it. */
#ifndef ONETWO_PLAY_THREAT_H
#define ONETWO_PLAY_THREAT_H

#include "play/replay.h"

enum { THREAT_TERMS = 4, THREAT_FRAMES = 150 /* what "soon" means */ };

/* Of a logistic model: constant, distance to goal, its root, and the share of it that is sideways.
 */
struct threat {
	double weights[THREAT_TERMS];
};

/* 0 to 1, for a point in the view of the side with the ball. Smooth, and the same on both wings. */
double threat_at(const struct threat *threat, struct vec point);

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
