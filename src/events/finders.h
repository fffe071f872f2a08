/* The parts of events_find. Each appends its events; events_find sorts them. */
#ifndef ONETWO_EVENTS_FINDERS_H
#define ONETWO_EVENTS_FINDERS_H

#include "events/event.h"

/* Goals, so that they add up to the score, and shoot-out attempts. */
void goals_find(const struct replay *replay, struct events *events);

/* Kicks and interceptions, after goals_find: whatever scored is a shot. */
void kicks_find(
	const struct replay *replay, const struct predictor *predictor, struct events *events);

/* Catches and box entries. */
void duels_find(const struct replay *replay, struct events *events);

/* The tackles in one frame. */
void duels_add_tackles(const struct replay *replay, int frame, struct events *events);

/* What a frame after the first shows of restarts, offsides, fouls, cards and the line-ups. */
void calls_add(const struct replay *replay, int frame, struct events *events);

/* The restart that a kick shown in this frame takes, if any. */
enum set_play calls_set_play(const struct replay *replay, int frame);

/* On the sorted list: assists, and what came of each restart. */
void sequels_link(const struct replay *replay, struct events *events);

#endif
