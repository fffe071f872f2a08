/* What a team should fix, from its slips (slips.h) and its players' conduct (conduct.h). */
#ifndef ONETWO_VERDICTS_TEAM_FINDINGS_H
#define ONETWO_VERDICTS_TEAM_FINDINGS_H

#include "verdicts/team/finding.h"

enum { FINDINGS_MOST = 7 };

/* At most FINDINGS_MOST, the costliest first. */
void findings_search(
	const struct scope *scope, const struct standards *standards, struct findings *findings);
void findings_free(struct findings *findings);

/* Why a search found nothing. */
const char *findings_none(const struct scope *scope);

/* "certain", "very likely" or "likely". */
const char *finding_sureness(const struct finding *finding);

/* Of its cost. What whole games measured is known less closely than a sum over its own cases. */
static inline int finding_decimals(const struct finding *finding)
{
	return finding->is_played ? 1 : 2;
}

/* Why a drill cannot set its moments up; NULL if it can. */
const char *finding_why_no_drill(const struct finding *finding);

#endif
