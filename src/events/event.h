/* What each kick was for, and what else happened in the game. */
#ifndef ONETWO_EVENTS_EVENT_H
#define ONETWO_EVENTS_EVENT_H

#include "events/struck.h"
#include "replay/scenes.h"

enum event_kind {
	/* What a kick was for. A player has at most one of these five in a frame. */
	EVENT_PASS,
	EVENT_SHOT,
	EVENT_DRIBBLE,
	EVENT_HOLD,
	EVENT_CLEAR,
	EVENT_TACKLE,
	EVENT_INTERCEPTION,
	EVENT_CATCH,
	EVENT_BOX_ENTRY,
	EVENT_RESTART,
	EVENT_GOAL,
	EVENT_OFFSIDE,
	EVENT_FOUL,
	EVENT_CARD,
	EVENT_SUBSTITUTION,
	EVENT_DISCONNECT,
	EVENT_SHOOT_OUT, /* one attempt; nothing else in a shoot-out is an event */
	EVENT_KINDS
};

/* How an event ended. The `outcome` column of events.csv says which kinds have which. */
enum event_outcome {
	ENDED_NONE,
	ENDED_COMPLETED,
	ENDED_KEPT,
	ENDED_LOST,
	ENDED_CONTESTED,
	ENDED_OUT,
	ENDED_OFFSIDE,
	ENDED_STOPPAGE,
	ENDED_UNFINISHED,
	ENDED_GOAL,
	ENDED_SAVED,
	ENDED_BLOCKED,
	ENDED_WIDE,
	ENDED_SHOT,
	ENDED_WON,
	ENDED_MISSED,
	ENDED_FOUL,
	ENDED_SCORED,
	ENDED_OWN_GOAL,
	ENDED_UNSEEN, /* a goal in the score that the log does not show */
	ENDED_YELLOW,
	ENDED_RED,
	EVENT_OUTCOMES
};

enum set_play {
	SET_PLAY_NONE,
	SET_PLAY_KICK_OFF,
	SET_PLAY_KICK_IN,
	SET_PLAY_FREE_KICK,
	SET_PLAY_CORNER,
	SET_PLAY_GOAL_KICK,
	SET_PLAY_KEEPER_KICK, /* the free kick that follows a catch */
	SET_PLAYS
};

/* In quarters, as seen when facing the goal that the team attacks. */
enum pass_direction { PASS_FORWARD, PASS_LEFT, PASS_RIGHT, PASS_BACK, PASS_DIRECTIONS };

struct event {
	enum event_kind kind;
	enum event_outcome outcome;
	int frame;       /* that shows the kick, or the call */
	int first_frame; /* of a kick's first set-up kick, or a goal's shot; else `frame` */
	int end_frame;   /* of the next touch or stoppage after a kick; of a set play's end; else
			    `frame` */
	enum side side;  /* for a goal, the side whose score rises */
	int player;      /* of that side; NOBODY for an own goal, or if the log does not tell */
	int receiver;    /* whom a pass was meant for; else NOBODY */
	int other;  /* next to touch a kick; the passer cut out; the victim; an own goal's scorer */
	int assist; /* whose pass led to this shot or goal; else NOBODY */
	int score;  /* a goal: the side's goals with this one; else 0 */
	struct vec start, end;      /* of the ball, in the log's coordinates; NAN if none */
	struct vec target;          /* where a pass was meant to be met; else NAN */
	double speed;               /* of a kick's launch, in metres per cycle; else NAN */
	const struct struck *rated; /* a kick as a plan, with its one chance; else NULL */
	double p_complete;          /* that chance, for a pass; else NAN */
	struct outlook outlook;     /* of a kick's flight, by the chosen predictor */
	bool came_off;   /* a kick did what its chance promises: scored, arrived or was kept */
	bool deliberate; /* a kick whose launch shows what he chose to do */
	double xg;       /* of a shot; else NAN */
	enum pass_direction direction; /* of a pass */
	bool through, cross;           /* of a pass */
	enum set_play set_play;        /* of a restart, and of the kick that takes it */
	enum mode_kind offence;        /* of a foul; else MODE_UNKNOWN */
};

struct events {
	ARRAY(struct event) list; /* in order of frame, then of kind */
	struct struck *rated;     /* what the kicks point to */
};

/* For a pass over the events: match_prefetch for the frames around the one after `event`. */
static inline __attribute__((always_inline)) void events_prefetch_next(
	const struct match *match, const struct events *events, const struct event *event)
{
	if (event == ARRAY_LAST(&events->list) || event[1].frame < 1)
		return;
	match_prefetch_all(match, event[1].frame - 1);
	match_prefetch_all(match, event[1].frame);
}

/* An event with nothing else filled in. */
struct event event_blank(enum event_kind kind, int frame, enum side side, int player);

/* Append a blank event. The pointer lasts until the next one. */
struct event *events_add(
	struct events *events, enum event_kind kind, int frame, enum side side, int player);

void events_free(struct events *events);

/* The pass, shot, dribble, hold or clear that this player's kick in this frame was; or NULL. */
const struct event *events_kick_at(const struct events *events, int frame, int player);

static inline bool event_is_kick(const struct event *event)
{
	return event->kind <= EVENT_CLEAR;
}

/* Metres from the kick to a pass's target, so that a pass cut out early keeps its length. */
static inline double event_pass_length(const struct event *pass)
{
	return vec_distance(pass->start, pass->target);
}

/* The words of events.csv; "" for none. */
const char *event_kind_name(enum event_kind kind);
const char *event_outcome_name(enum event_outcome outcome);
const char *event_set_play_name(enum set_play set_play);
const char *event_direction_name(enum pass_direction direction);

#endif
