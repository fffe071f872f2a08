/* Playing every setting of some venues a number of times, on one server or several. */
#ifndef ONETWO_DRILL_SCHEDULE_H
#define ONETWO_DRILL_SCHEDULE_H

#include "drill/run.h"

/* A setting takes 17 kB. */
enum { SCHEDULE_MOST_SETTINGS = 20000 };

struct schedule {
	struct teams teams;
	ARRAY(struct venue *) venues;
	int runs, servers;
	void *context;
	/*
	 * Plays a setting's run, counted from 0, and keeps its result. Any thread may call it, and
	 * the next two.
	 */
	enum run_result (*play)(void *context, struct session *session,
		const struct setting *setting, int run, struct error *err);
	void (*say)(const char *format, ...);
	void (*progress)(int done, int total);
};

struct drill_tally {
	int total, played, unsettled;
	int mishaps;      /* times that an agent or a server died; play went on with a new one */
	bool was_stopped; /* by a signal, or because a server or a team would not start */
};

/* Says what goes wrong. */
struct drill_tally schedule_play(const struct schedule *schedule);

void schedule_free(struct schedule *schedule);

#endif
