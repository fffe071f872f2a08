/* All that `ab` has to say of two runs, for the terminal, the files and the page alike. */
#ifndef ONETWO_VERDICTS_AB_ACCOUNT_H
#define ONETWO_VERDICTS_AB_ACCOUNT_H

#include "verdicts/ab/changes.h"
#include "verdicts/ab/follow_up.h"

/* One line of the table of all measures. */
struct ab_line {
	struct metric metric;
	char *changed; /* "lower for No. 6"; empty if it changed in nobody */
};

/* The goal difference against one opponent, or in one moment of a drill, as if judged alone. */
struct ab_part {
	const char *name;
	struct metric metric;
};

/* It points into itself and into `ab`: do not copy it. */
struct ab_account {
	const struct ab *ab;
	struct shifts shifts;
	struct ab_changes changes;
	struct follow_ups follow_ups;
	ARRAY(struct ab_line) lines; /* results first; then by faculty, those that both runs have */
	ARRAY(struct ab_part)
	parts; /* opponents by name; moments with those that moved most first */
};

/* After ab_judge. Call ab_account_free either way. */
bool ab_account_make(struct ab *ab, struct ab_account *account, struct error *err);
void ab_account_free(struct ab_account *account);

#endif
