/* What went wrong at a moment, in words that a drill can look for in its runs. */
#ifndef ONETWO_EVENTS_MISHAP_H
#define ONETWO_EVENTS_MISHAP_H

#include "base/span.h"
#include "game/frame.h"

enum mishap_kind {
	MISHAP_NONE,
	MISHAP_LOST_BALL,
	MISHAP_LOST_RESTART,
	MISHAP_OFFSIDE,
	MISHAP_FOUL,
	MISHAP_CHANCE_CONCEDED,
	MISHAP_GOAL_CONCEDED,
	MISHAP_CATCH_NOT_TRIED,
	MISHAP_CHOICE, /* these two are the faults of decisions.csv */
	MISHAP_STRIKE,
	MISHAP_KINDS
};

struct mishap {
	enum mishap_kind kind;
	enum side side; /* whose fault it was */
	int unum;       /* 0 if it was anyone's */
};

/* As the column `fault` spells it; "" for none. */
const char *mishap_name(enum mishap_kind kind);

/* In either case, and with spaces for underscores. MISHAP_NONE for any other word. */
enum mishap_kind mishap_named(struct span name);

#endif
