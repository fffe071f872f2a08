/* How often each occasion came up, how often it went wrong, and what that cost. */
#ifndef ONETWO_EVIDENCE_TALLY_H
#define ONETWO_EVIDENCE_TALLY_H

#include "base/array.h"
#include "evidence/pattern.h"

struct count {
	int tries, slips; /* the slips are among the tries */
	double cost;      /* of the slips */
};

struct occasion_tally {
	struct occasion occasion;
	struct count count;
};

/* A zeroed one is empty. */
struct tallies {
	ARRAY(struct occasion_tally) topics[TOPICS];
};

void tallies_add(struct tallies *tallies, struct occasion occasion, struct count count);
struct count tallies_count(const struct tallies *tallies, const struct pattern *pattern);
void tallies_free(struct tallies *tallies);

static inline void count_add(struct count *sum, struct count more)
{
	sum->tries += more.tries;
	sum->slips += more.slips;
	sum->cost += more.cost;
}

#endif
