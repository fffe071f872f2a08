/* What became of each of A's findings in B. */
#ifndef ONETWO_VERDICTS_AB_FOLLOW_UP_H
#define ONETWO_VERDICTS_AB_FOLLOW_UP_H

#include "behaviour/standards.h"
#include "verdicts/ab/shifts.h"

struct follow_up {
	char *finding; /* its first sentence, as `team` gives it for A */
	char *outcome; /* "Worse: from 5.2 to 9.0 times a game." */
	bool has_changed;
};

struct follow_ups {
	ARRAY(struct follow_up) list; /* in the order of A's findings */
};

/* `standards` are those of A's folder. */
struct follow_ups follow_ups_find(
	const struct ab *ab, const struct shifts *shifts, const struct standards *standards);
void follow_ups_free(struct follow_ups *follow_ups);

#endif
