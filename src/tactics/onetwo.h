/* Give-and-gos: completed, attempted and missed. */
#ifndef ONETWO_TACTICS_ONETWO_H
#define ONETWO_TACTICS_ONETWO_H

#include "play/events.h"

enum onetwo_rule { ONETWO_RULE_SEARCH, ONETWO_RULE_CLASSIC };

struct onetwo_options {
	enum onetwo_rule rule;
	double min_success;  /* the least p_success of an opportunity */
	int max_wall_cycles; /* from the wall's first touch to his last */
	double min_advance;  /* metres nearer to the goal's centre */
};

#define ONETWO_DEFAULT_OPTIONS ((struct onetwo_options){ ONETWO_RULE_SEARCH, 0.5, 15, 3.0 })

enum onetwo_status { ONETWO_COMPLETED, ONETWO_ATTEMPTED, ONETWO_MISSED, ONETWO_STATUSES };

struct onetwo {
	enum onetwo_status status;
	int frame;        /* that shows the give; for a missed one, the best moment */
	int end_frame;    /* completed: of the passer's first touch of the return */
	int passer, wall; /* player indices */
	struct vec passer_pos, wall_pos, return_point; /* in the log's coordinates */
};

struct onetwo_counts {
	int onetwos_completed;
};

struct onetwos {
	struct onetwo_counts teams[SIDES], players[MATCH_PLAYERS];
	ARRAY(struct onetwo) list; /* in order of frame */
};

void onetwos_find(const struct replay *replay, const struct events *events,
	const struct predictor *predictor, const struct onetwo_options *options,
	struct onetwos *onetwos);
void onetwos_free(struct onetwos *onetwos);

#endif
