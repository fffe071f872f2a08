/* Moments that show a change: from each run, the same player with the ball in the same place. */
#ifndef ONETWO_VERDICTS_AB_MOMENTS_H
#define ONETWO_VERDICTS_AB_MOMENTS_H

#include "verdicts/ab/shifts.h"

enum { MOMENT_PAIRS = 3 };

struct ab_moment {
	const char *match; /* NULL if there is none */
	enum side side;
	int unum;
	struct shown_case shown;
	struct case_figure figure;
};

/* The best pair first. */
void moments_pair(const struct shifts *shifts, const struct shift *shift,
	struct ab_moment pairs[MOMENT_PAIRS][GROUPS]);

#endif
