/* What people call the figures of teams.csv, and the topic that each belongs to. */
#ifndef ONETWO_COMPARE_MEASURES_H
#define ONETWO_COMPARE_MEASURES_H

#include <stdbool.h>

struct measure {
	const char *column;
	const char
		*name; /* without commas or quotes; one that ends in (%) is shown as a percentage */
};

struct topic {
	const char *title;
	const struct measure *measures; /* up to one without a column */
};

/* Up to one without a title. */
extern const struct topic measure_topics[];

bool measure_is_percentage(const struct measure *measure);

#endif
