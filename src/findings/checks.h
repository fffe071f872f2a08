/* The measures of behaviour.csv that can make a finding: what is too little, and what it costs. */
#ifndef ONETWO_FINDINGS_CHECKS_H
#define ONETWO_FINDINGS_CHECKS_H

#include "behaviour/traits.h"
#include "findings/pattern.h"

enum price_unit {
	IN_PLAYERS,    /* for each player, and unit of the measure */
	IN_LOST_BALLS, /* for each case, and unit */
	IN_GOALS       /* the same */
};

struct check {
	enum trait_id trait;
	int worse; /* 1 if more is worse, -1 if less; 0 if only a difference from the mirror is */
	/* The smallest shortfalls that count, of the team and of a player; 0 for no such check. */
	double least_of_team, least_of_player;
	bool is_by_role; /* so that a player is held only against his mirror */
	bool is_counted; /* a share of separate incidents, too few in a game to have a mean */
	double norm;     /* the worst value of a sound team; 0 for none */
	double price;
	enum price_unit unit;
	const char *fault;            /* for any subject: "ran too slowly" */
	const char *figure;           /* what the value is, or of a counted one the cases */
	const char *caption;          /* of a moment */
	const struct pattern *effect; /* the slips that it leads to, or NULL */
};

/* Of one faculty, the first that fails stands for the others. */
extern const struct check checks[];
extern const int check_count;

/* TRAITS unless a check has this trait. */
enum trait_id check_trait_named(const char *name);

#endif
