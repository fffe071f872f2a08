/* Allowing for occasions that are harder than those they are held against. */
#ifndef ONETWO_VERDICTS_TEAM_LIKE_OCCASIONS_H
#define ONETWO_VERDICTS_TEAM_LIKE_OCCASIONS_H

#include "evidence/scope.h"

/*
 * How many times as often the standard would slip if it had our mix of kinds, zones and threats.
 * `theirs` is its pattern, in the books of `party`, and on the other wing if `is_mirrored`.
 */
double like_occasions_ratio(const struct scope *scope, const struct pattern *ours,
	const struct pattern *theirs, enum party party, bool is_mirrored);

#endif
