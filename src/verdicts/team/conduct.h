/* Findings about what players do, from their shortfalls. */
#ifndef ONETWO_VERDICTS_TEAM_CONDUCT_H
#define ONETWO_VERDICTS_TEAM_CONDUCT_H

#include "verdicts/team/finding.h"

/* Append findings: one at most for each faculty. */
void conduct_search(
	const struct scope *scope, const struct standards *standards, struct findings *findings);

#endif
