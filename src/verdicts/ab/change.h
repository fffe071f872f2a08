/* One thing that changed from A to B, as it is told. */
#ifndef ONETWO_VERDICTS_AB_CHANGE_H
#define ONETWO_VERDICTS_AB_CHANGE_H

#include "verdicts/ab/moments.h"

/* Its figures and moments are those of what its sentence says first. */
struct ab_change {
	char *sentence;
	enum measure_id measure;
	uint32_t players;
	int unum; /* of the player in whom it is clearest; 0 for the whole team */
	double means[GROUPS], p;
	struct ab_moment moments[MOMENT_PAIRS][GROUPS];
};

#endif
