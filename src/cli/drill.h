/* The two halves of `onetwo drill`, and what they share. */
#ifndef ONETWO_CLI_DRILL_H
#define ONETWO_CLI_DRILL_H

#include "cli/options.h"
#include "drill/schedule.h"

struct drill_request {
	struct operands paths;
	struct schedule schedule; /* has the teams and the counts */
	const char *plans, *moments, *advice;
	/* For moments and advice. */
	const char *output, *team;
	bool replace, no_plots;
	int steps;
};

int drill_plans(struct drill_request *request);
int drill_moments(struct drill_request *request); /* and advice */

/* Rows of the user's file that cannot be played. */
struct left_out {
	int count;
	long line; /* of the first, or of the first whose log was read */
	const char *cause;
};

/* A NULL cause: its log was not read. */
void left_out_add(struct left_out *rows, long line, const char *cause);

/* Says what is left out. False, with a message, if that is all `total` rows. */
bool drill_may_start(const char *path, int total, struct left_out rows);

/* For replays_job.pool, with a context that starts with a pointer to the request. */
void drill_add_venue(void *context, int input, void *venue);

/* Play the schedule, and say what became of it. `played` gets the number of finished runs. */
enum exit_status drill_play(struct schedule *schedule, int *played);

#endif
