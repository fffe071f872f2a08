/* What counts as a one-two, and as a chance of one. */
#ifndef ONETWO_SEARCH_OPTIONS_H
#define ONETWO_SEARCH_OPTIONS_H

enum onetwo_rule { ONETWO_RULE_SEARCH, ONETWO_RULE_CLASSIC };

struct onetwo_options {
	enum onetwo_rule rule;
	double min_success;  /* the least chance of an opportunity, on a cautious view */
	int max_wall_cycles; /* from the wall's first touch to his last */
	double min_advance;  /* metres nearer to the goal's centre */
};

#define ONETWO_DEFAULT_OPTIONS ((struct onetwo_options){ ONETWO_RULE_SEARCH, 0.5, 15, 3.0 })

#endif
