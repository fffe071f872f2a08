/* Restarts: who took each, and what came of it. */
#ifndef ONETWO_EVENTS_RESTARTS_H
#define ONETWO_EVENTS_RESTARTS_H

#include "events/event.h"

/* Append the restart whose mode is over in frame `end`. */
void restarts_add(const struct match *match, int end, struct events *events);

/* The restart that a kick shown in this frame takes, if any. */
enum set_play restarts_set_play(const struct replay *replay, int frame);

/* On the sorted list: set each restart's outcome, and the frame in which its set play ends. */
void restarts_follow(const struct replay *replay, struct events *events);

#endif
