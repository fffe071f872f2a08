/* A team's real games, drawn at random into two runs: whatever `ab` then finds is a false alarm. */
#ifndef ONETWO_SUPPORT_RESAMPLE_H
#define ONETWO_SUPPORT_RESAMPLE_H

#include "compare/ab.h"

struct real_game {
	int opponent;
	double *values; /* one for each metric of ab_init */
};

struct real_games {
	ARRAY(struct real_game) list;
};

/* The team's rows of a teams.csv. */
bool resample_read(const char *path, const char *team, struct real_games *games, struct error *err);
void resample_free(struct real_games *games);

struct draw {
	int games[GROUPS];
	bool repeats; /* without them, the two runs together take at most the games there are */
};

/* Shares of the draws with enough games for a verdict. */
struct alarms {
	double regression; /* goal difference is worse */
	double any_other;  /* one of the other metrics differs */
};

struct alarms resample_alarms(struct real_games *games, struct draw draw, int rounds);

#endif
