/* The few changes that are told: causes before their effects, and related ones joined. */
#ifndef ONETWO_VERDICTS_AB_CHANGES_H
#define ONETWO_VERDICTS_AB_CHANGES_H

#include "verdicts/ab/change.h"

enum { MOST_CHANGES = 7 };

struct ab_changes {
	struct ab_change list[MOST_CHANGES];
	int count;
};

void changes_tell(const struct ab *ab, const struct shifts *shifts, struct ab_changes *changes);
void changes_free(struct ab_changes *changes);

#endif
