/* What people call the figures of teams.csv, and the topic that each belongs to. */
#ifndef ONETWO_COMPARE_MEASURES_H
#define ONETWO_COMPARE_MEASURES_H

#include "behaviour/traits.h"

struct measure {
	const char *column;
	/* Without commas or quotes; one that ends in (%) is shown as a percentage. */
	const char *name;
};

struct topic {
	const char *title;
	const struct measure *measures; /* up to one without a column */
	enum faculty faculty;           /* whose changes it repeats; FACULTIES if none */
};

/* Up to one without a title. */
extern const struct topic measure_topics[];

bool measure_is_percentage(const struct measure *measure);

/* A team that stops trying has fewer of these, and is no better for it. */
bool measure_counts_failures(const struct measure *measure);

#endif
