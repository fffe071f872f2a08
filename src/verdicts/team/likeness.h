/* What another team does differently, position by position. */
#ifndef ONETWO_VERDICTS_TEAM_LIKENESS_H
#define ONETWO_VERDICTS_TEAM_LIKENESS_H

#include "evidence/scope.h"

struct unlikeness {
	enum position position;
	char *sentence;
};

struct unlikenesses {
	ARRAY(struct unlikeness)
	list; /* the whole team first; then by position, the largest first */
};

/* The two scopes may share games. */
struct unlikenesses likeness_compare(const struct scope *ours, const struct scope *theirs);
void likeness_free(struct unlikenesses *found);

#endif
