/* A situation that may go wrong too often. */
#ifndef ONETWO_VERDICTS_TEAM_SUSPECT_H
#define ONETWO_VERDICTS_TEAM_SUSPECT_H

#include "verdicts/team/finding.h"

/* One situation, and what it is held against. */
struct suspect {
	struct pattern pattern;
	enum standard standard;
	int opponent; /* NO_TEAM for all of them */
	/* Ours, and the standard's. */
	struct count counts[PARTIES];
	struct count given[PARTIES]; /* the same for pattern_given */
	double strong_rate;          /* the worst of strong teams, if they are the standard */
	struct answer answer;
};

#endif
