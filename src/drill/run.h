/* One run: set a moment up, and play on from it. */
#ifndef ONETWO_DRILL_RUN_H
#define ONETWO_DRILL_RUN_H

#include "drill/session.h"

struct director {
	/*
	 * Sees the run so far, whose frame 0 is the moment, and may command our players. False ends
	 * the run. A run that has to start over shows frame 0 again.
	 */
	bool (*direct)(void *context, const struct match *live, struct commands *commands);
	void *context;
	bool needs_everyone; /* no run starts while a tackle has someone frozen */
};

enum run_result {
	RUN_PLAYED,    /* its frames are in the trainer's `live` */
	RUN_UNSETTLED, /* each time, a tackle or a whistle came in the run-up */
	RUN_FAILED,    /* the session is of no more use */
	RUN_UNSAVED,   /* for the caller: it was played, but could not be written */
};

/* A run in which the server went on without waiting for someone is played anew. */
enum run_result run_play(struct session *session, const struct setting *setting,
	const struct director *director, struct error *err);

#endif
