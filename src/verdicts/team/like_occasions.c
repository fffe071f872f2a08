#include "verdicts/team/like_occasions.h"

#include "game/zone.h"

enum { KINDS = FACET_VALUES * THREAT_BANDS * ZONES };

struct kind {
	float tries[PARTIES], slips;
};

/* Occasions are alike if they agree in all that is given. */
static int kind_of(struct occasion occasion, bool is_mirrored)
{
	const uint8_t *facets = occasion.facets;
	int lane = is_mirrored ? LANE_RIGHT - facets[FACET_LANE] : facets[FACET_LANE];

	if (pattern_rule(occasion.topic, FACET_LANE)->is_way)
		lane = 0;
	int what = facets[FACET_WHAT] * THREAT_BANDS + facets[FACET_THREAT];

	return (what * THIRDS + facets[FACET_THIRD]) * ZONE_LANES + lane;
}

static void sort_occasions(const struct tallies *tallies, const struct pattern *pattern,
	bool is_mirrored, enum party role, struct kind *kinds)
{
	struct pattern given = pattern_given(pattern);

	ARRAY_EACH (tally, &tallies->topics[given.topic]) {
		if (!pattern_covers(&given, tally->occasion))
			continue;
		struct kind *kind = &kinds[kind_of(tally->occasion, is_mirrored)];

		kind->tries[role] += (float)tally->count.tries;
		kind->slips +=
			(float)(pattern_covers(pattern, tally->occasion) * tally->count.slips);
	}
}

/*
 * Each kind's rate is that of both together, so that it is known wherever either has an occasion.
 */
double like_occasions_ratio(const struct scope *scope, const struct pattern *ours,
	const struct pattern *theirs, enum party party, bool is_mirrored)
{
	struct kind kinds[KINDS] = { 0 };
	double due[PARTIES] = { 0 }, tries[PARTIES] = { 0 };

	sort_occasions(&scope->tallies[US], ours, false, US, kinds);
	sort_occasions(&scope->tallies[party], theirs, is_mirrored, THEM, kinds);
	for (const struct kind *kind = kinds; kind < kinds + KINDS; kind++)
		for (int role = 0; role < PARTIES; role++)
			if (kind->tries[role] > 0) {
				tries[role] += kind->tries[role];
				due[role] += kind->tries[role] * kind->slips /
					(kind->tries[US] + kind->tries[THEM]);
			}
	return due[THEM] > 0 && tries[US] > 0 ? due[US] / tries[US] / (due[THEM] / tries[THEM]) : 1;
}
