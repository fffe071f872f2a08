/*
 * What a drill says about each of its runs. It stands in the run's log as a few messages at its
 * first frame, so that a new analysis of the log knows it too.
 */
#ifndef ONETWO_EVENTS_RUN_NOTE_H
#define ONETWO_EVENTS_RUN_NOTE_H

#include "base/buffer.h"
#include "events/mishap.h"

/* How the first kick of a run of `drill --advice` is made. */
enum way { WAY_NONE, WAY_CHOSEN, WAY_ADVISED };

struct run_note {
	enum side attacking;
	struct mishap mishap; /* of the original moment */
	enum way way;
	double stated; /* with a way: what decisions.csv said that kick was worth, in goals */
};

/* Append its messages, as lines of an .rcg. */
void run_note_write(const struct run_note *note, int cycle, struct buffer *out);

/* Take in one of a match's calls. True if it is the first of a note, which it then begins. */
bool run_note_begins(const char *call, struct run_note *note);
void run_note_add(const char *call, struct run_note *note);

/* As episodes.csv spells it; "" for none. */
const char *run_note_way_name(enum way way);

#endif
