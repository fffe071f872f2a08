/* The episodes of a training log, and the runs of a drill. A game has none. */
#ifndef ONETWO_EVENTS_EPISODES_H
#define ONETWO_EVENTS_EPISODES_H

#include "events/run_note.h"
#include "replay/replay.h"

/* For the attacking side. */
enum episode_outcome {
	EPISODE_UNFINISHED,
	EPISODE_GOAL,
	EPISODE_CONCEDED,
	EPISODE_CAUGHT,
	EPISODE_LOST,
	EPISODE_OUT,
	EPISODE_WHISTLE,
	EPISODE_TIME,
	EPISODE_RESET, /* by a trainer, with the ball still in play */
	EPISODE_OUTCOMES
};

struct episode {
	int frame, last_frame;
	int steps; /* less those spent waiting for a restart */
	enum side attacking;
	enum episode_outcome outcome;
	int last_toucher;      /* NOBODY if no one touched the ball, or several at once */
	int defenders_strikes; /* since an attacker last touched it */
	bool is_run;           /* of a drill */
	struct run_note note;  /* of a run */
};

struct episodes {
	ARRAY(struct episode) list;
};

/* The caller frees the list's items. */
struct episodes episodes_find(const struct replay *replay);

struct episode episode_start(int frame, enum side attacking);

/* Take in the next frame. The outcome then says how it stands; a goal stays. */
void episode_extend(const struct match *match, struct episode *episode);

/*
 * Who plays the ball in this frame or can, else who played it last; or who has the restart, also
 * while the whistle still sounds. SIDE_NONE if that does not tell.
 */
enum side episode_side_on_ball(const struct replay *replay, int frame);

const char *episode_outcome_name(enum episode_outcome outcome);

#endif
