/* The search for situations that go wrong too often. */
#ifndef ONETWO_VERDICTS_TEAM_SLIPS_H
#define ONETWO_VERDICTS_TEAM_SLIPS_H

#include "verdicts/team/finding.h"

/* Append findings, no two of which tell the same. */
void slips_search(
	const struct scope *scope, const struct standards *standards, struct findings *findings);

/* How often a book's occasions of a pattern went wrong; for a needless slip, how often it came. */
struct observation slips_observe(const struct side_book *book, const struct pattern *pattern);

#endif
