/* A game log of all the runs of one moment, without their run-ups. */
#ifndef ONETWO_DRILL_RUN_LOG_H
#define ONETWO_DRILL_RUN_LOG_H

#include "drill/trainer.h"
#include "events/run_note.h"

struct run_log {
	char *path; /* an .rcg.gz; its folder is made with the first run */
	int cycle;  /* the last one used; 0 before the first run */
	int goals[SIDES];
};

/* Append the frames of the trainer's `live`. The file is whole after each run. */
bool run_log_add(struct run_log *log, const struct trainer *trainer, const struct run_note *note,
	struct error *err);

#endif
