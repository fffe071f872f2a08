/* The words and the picture of `onetwo explain`. */
#ifndef ONETWO_CLI_EXPLAIN_H
#define ONETWO_CLI_EXPLAIN_H

#include "tactics/explanation.h"

/* The verdict, the six questions and the search, on standard output. */
void explain_print(const struct onetwo_inputs *inputs, const struct explanation *explanation);

/* The six questions with their numbers, up to the first "no". */
void explain_questions(const struct onetwo_inputs *inputs, const struct explanation *explanation);

/* The path's ending, .svg or .png, picks the format. */
bool explain_draw(const struct onetwo_inputs *inputs, const struct explanation *explanation,
	const char *path, struct error *err);

/* Short texts that last until the end of the statement. */
struct words {
	char text[96];
};

struct words explain_unums(uint32_t players);     /* "2, 5 and 7" */
struct words explain_point(struct vec point);     /* "(12.0, -3.5)" */
struct words explain_odds(const struct leg *leg); /* "82%, most at risk from 4" */

#endif
