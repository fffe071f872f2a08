/* Players, points and chances in words. */
#ifndef ONETWO_WORDS_PHRASES_H
#define ONETWO_WORDS_PHRASES_H

#include "rating/plan.h"

/* Short texts that last until the end of the statement. */
struct words {
	char text[96];
};

struct words phrase_unums(uint32_t players);     /* "2, 5 and 7" */
struct words phrase_point(struct vec point);     /* "(12.0, -3.5)" */
struct words phrase_chance(double p);            /* "82%", but "over 99%" and "under 1%" */
struct words phrase_odds(const struct leg *leg); /* "82%, most at risk from their No. 4" */
struct words phrase_beaten(uint32_t opponents);  /* "their No. 4 and 9" */

/* What a coach calls a kick or a choice, by its cell in events.csv or decisions.csv. */
const char *phrase_kind(const char *cell); /* the cell itself if it is unknown */
const char *phrase_partner(const char *cell);

#endif
