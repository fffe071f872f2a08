/* Where some players fall short in a measure: of strong teams, the opponents or a mirror. */
#ifndef ONETWO_VERDICTS_TEAM_SHORTFALLS_H
#define ONETWO_VERDICTS_TEAM_SHORTFALLS_H

#include "verdicts/team/finding.h"

struct shortfall {
	enum measure_id measure;
	uint32_t players;
	enum position position; /* theirs, or POSITION_TEAM */
	enum standard standard;
	struct answer answer; /* its reference for strong teams is the nearer end of their range */
	double peers;         /* the mean of the opponents in that position; NAN if unknown */
	double own_strength;  /* how clearly the opponents do not share it; 0 if they may */
	struct worth worth;   /* of closing the gap */
	int games_seen;
};

struct shortfalls {
	ARRAY(struct shortfall) list;
};

/* Those that are beyond chance. The caller frees the list. */
struct shortfalls shortfalls_find(const struct scope *scope, const struct standards *standards);

#endif
