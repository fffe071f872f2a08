/* The world model: who touched the ball when, and the flights and spells that follow from it. */
#ifndef ONETWO_REPLAY_REPLAY_H
#define ONETWO_REPLAY_REPLAY_H

#include "game/match.h"
#include "game/players.h"
#include "predict/scene.h"
#include "replay/touch.h"

enum outcome {
	OUTCOME_KEPT,
	OUTCOME_LOST,
	OUTCOME_CONTESTED,
	OUTCOME_STOPPAGE,
	OUTCOME_UNFINISHED
};

/* From a kick or tackle in play_on to the next touch or stoppage. At most one starts per frame. */
struct flight {
	int frame, player;
	enum touch_kind kind;
	int end_frame; /* unfinished: the last frame before the log's end or a gap */
	enum outcome outcome;
	int next_player; /* NOBODY unless kept or lost */
};

/* One player's time on the ball. A frame with several touchers ends it and starts none. */
struct spell {
	int player;
	int first_frame, last_frame; /* of his first and last touch */
	int end_frame;               /* of the next player's touch, or the stoppage */
	enum outcome outcome;        /* kept: a team-mate touched next */
	bool follows; /* it began with the touch that ended the spell before, in open play */
};

/* What is derived for each frame. */
struct moment {
	uint32_t touchers;    /* a bit for each player index */
	uint32_t present;     /* who is on the pitch, likewise */
	uint32_t keepers;     /* those of them who keep goal */
	uint32_t changed;     /* whose state or type is not that of the frame before */
	uint32_t states;      /* the state bits that any player has */
	uint32_t kickable;    /* a bit for each who has the ball in reach */
	uint32_t viewers;     /* whom the server sent a view of this frame, likewise */
	int last_toucher;     /* alone, since the last stoppage; else NOBODY */
	int taker;            /* of a restart, until another player touches the ball; else NOBODY */
	bool indirect;        /* that restart was an indirect free kick: the ball cannot score */
	enum side possession; /* touched last, or has the restart; SIDE_NONE while play is dead */
	bool ball_placed;     /* moved by the referee or a trainer, not by play */
	double offside_line[SIDES]; /* x in the view of the attacking side */
	struct habits habits[SIDES];
};

struct replay {
	const struct match *match;
	struct moment *moments; /* one for each frame */
	ARRAY(struct touch)
	touches; /* in order of frame, like the other two; then the main one first */
	ARRAY(struct flight) flights;
	ARRAY(struct spell) spells;
};

void replay_free(struct replay *replay);

static inline uint32_t replay_outfield(const struct replay *replay, int frame, enum side side)
{
	const struct moment *moment = &replay->moments[frame];

	return moment->present & ~moment->keepers & players_of_side(side);
}

/* The flight that starts in this frame, or NULL. */
const struct flight *replay_flight_at(const struct replay *replay, int frame);

/* Whether play runs on into this frame: play_on, with no gap and no placed ball. */
bool replay_is_open_play(const struct replay *replay, int frame);

/* Open play, or a goal kick: that mode lasts until the kicked ball has left the penalty area. */
bool replay_ball_is_free(const struct replay *replay, int frame);

/* Whether a touch in this frame was made in play, and not on a dead ball or in a shoot-out. */
bool replay_touch_is_live(const struct replay *replay, int frame);

/*
 * Of several players who touched the ball in this frame, the one who counts: whoever was nearest to
 * it as he acted.
 */
int replay_main_toucher(const struct replay *replay, int frame, uint32_t touchers);

/* What becomes of a free ball that `player` touched in `frame`. The flight's kind is not set. */
struct flight replay_follow_ball(const struct replay *replay, int frame, int player);

/* "kept", "lost", ... */
const char *replay_outcome_name(enum outcome outcome);

#endif
