/* One thing that a team should fix. */
#ifndef ONETWO_VERDICTS_TEAM_FINDING_H
#define ONETWO_VERDICTS_TEAM_FINDING_H

#include "behaviour/standards.h"
#include "verdicts/sightings.h"

/* Who shows that it can be done better. */
enum standard {
	STANDARD_OPPONENTS,
	STANDARD_MIRROR,
	STANDARD_MATES,
	STANDARD_STRONG,
	STANDARD_NEVER
};

/* The chance of a false finding in each of the two searches. */
#define FINDINGS_ALPHA 0.05
/* A measured cost below this many goals a game is no finding. */
#define LEAST_COST 0.02

enum { LEAST_GAMES = 3 };

/* It is about a measure of some players, or about some slips, or both. */
struct finding {
	char *text;
	int core;            /* the length of the text without its details */
	double cost;         /* in goals a game; NAN if it has not been measured */
	bool is_played;      /* the cost comes of playing such changes, and not from these games */
	double own_strength; /* how clear it is, if the opponents do not share it; else 0 */
	double p;            /* after allowing for the search */
	int games, games_seen;   /* in which it was looked for, and in which it shows */
	enum measure_id measure; /* 0 if none */
	uint32_t players;
	int sign;             /* of their difference from the standard */
	struct pattern slips; /* its topic is TOPICS if there are none */
	struct sightings moments;
};

struct findings {
	ARRAY(struct finding) list;
};

#endif
