/* What costs a team most: a search for situations that go worse for it than for its opponents. */
#ifndef ONETWO_FINDINGS_FINDINGS_H
#define ONETWO_FINDINGS_FINDINGS_H

#include "findings/scope.h"

enum { FINDINGS_MOST = 7, FINDINGS_LEAST_GAMES = 3 };

struct finding {
	struct pattern pattern;
	int opponent; /* the only one against whom it was counted, or NO_TEAM */
	int games;    /* in which it was counted */
	struct count counts[PARTIES];
	struct count given[PARTIES]; /* the same for pattern_given */
	double stake;                /* goals per game, over all the scope's games */
	double margin;               /* by which its evidence, as -ln p, passes the bar */
	struct sightings moments;
};

struct findings {
	struct finding list[FINDINGS_MOST]; /* the highest stake first */
	int count;
};

/* They point into the scope. */
void findings_search(const struct scope *scope, struct findings *findings);
void findings_free(struct findings *findings);

#endif
