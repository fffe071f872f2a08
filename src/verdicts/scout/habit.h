/* One thing that a team does game after game. */
#ifndef ONETWO_VERDICTS_SCOUT_HABIT_H
#define ONETWO_VERDICTS_SCOUT_HABIT_H

#include "verdicts/sightings.h"

enum { HABITS_LEAST_GAMES = 2 };

struct habit {
	const char *title;
	struct buffer text;
	struct sightings moments;
};

#endif
