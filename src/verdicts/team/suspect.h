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

/*
 * The measure whose range in strong teams is a fair standard for a situation; 0 for none. Some
 * places and deliveries are harder for everyone, and so are corners beside other set pieces.
 */
static inline enum measure_id suspect_strong_measure(const struct pattern *pattern)
{
	static const enum measure_id OF_TOPIC[TOPICS] = { [TOPIC_RESTART] = MEASURE_RESTARTS_LOST,
		[TOPIC_FOUL] = MEASURE_FOULS,
		[TOPIC_OFFSIDE] = MEASURE_CAUGHT_OFFSIDE };

	if (pattern->terms[FACET_HOW] || pattern->terms[FACET_THIRD] || pattern->terms[FACET_LANE])
		return 0;
	if (pattern->topic == TOPIC_RESTART &&
		pattern->terms[FACET_WHAT]->values == 1U << RESTART_CORNER)
		return MEASURE_CORNERS_LOST;
	return OF_TOPIC[pattern->topic];
}

#endif
