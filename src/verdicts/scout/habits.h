/* What a team does game after game, for someone who must play it. "It" is the scope's team. */
#ifndef ONETWO_VERDICTS_SCOUT_HABITS_H
#define ONETWO_VERDICTS_SCOUT_HABITS_H

#include "verdicts/scout/habit.h"

enum { HABITS_MOST = 10 };

struct scouted_habits {
	ARRAY(struct habit) list; /* its attack, its set pieces, its defence, its openings */
};

void habits_search(const struct scope *scope, struct scouted_habits *habits);
void habits_free(struct scouted_habits *habits);

/* Why a search found nothing. */
const char *habits_none(const struct scope *scope);

#endif
