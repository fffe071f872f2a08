/* What each kick was for, and what else happened in the game. */
#ifndef ONETWO_PLAY_EVENTS_H
#define ONETWO_PLAY_EVENTS_H

#include "play/predict.h"

enum event_kind { EVENT_PASS, EVENT_SHOT, EVENT_DRIBBLE, EVENT_HOLD, EVENT_CLEAR, EVENT_GOAL };

struct event {
	enum event_kind kind;
	int frame; /* that shows the kick */
	int player;
	int receiver;          /* whom a pass was meant for; else NOBODY */
	struct vec start, end; /* of the ball, in the log's coordinates */
};

struct events {
	ARRAY(struct event) list; /* in order of frame */
};

void events_find(
	const struct replay *replay, const struct predictor *predictor, struct events *events);
void events_free(struct events *events);

/* The pass, shot, dribble, hold or clear that this player's kick in this frame was; or NULL. */
const struct event *events_kick_at(const struct events *events, int frame, int player);

#endif
