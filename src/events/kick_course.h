/* The facts of one kick: how the ball left, and what became of it. */
#ifndef ONETWO_EVENTS_KICK_COURSE_H
#define ONETWO_EVENTS_KICK_COURSE_H

#include "events/event.h"
#include "game/crossing.h"

struct kick {
	int frame, player;
	enum side side;
	struct vec from, launch; /* the ball before the kick, and its first step */
	bool launch_seen; /* false if the referee took the ball away in the kick's own frame */
	int end_frame;
	struct vec end;  /* where the ball was next played, or left play */
	int next_player; /* NOBODY unless the outcome is kept or lost */
	/* Kept, lost, contested, out, offside, goal (at either end), stoppage or unfinished. */
	enum event_outcome outcome;
};

/* The ball's step into the frame that shows a touch; none if a whistle has stopped it. */
struct vec kick_launch(const struct replay *replay, int frame);

/* Follow the ball from a live touch. */
struct kick kick_follow(const struct replay *replay, const struct touch *touch);

#endif
