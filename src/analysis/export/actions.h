/* A match's events as the actions of SPADL (Decroos et al., 2019). */
#ifndef ONETWO_ANALYSIS_EXPORT_ACTIONS_H
#define ONETWO_ANALYSIS_EXPORT_ACTIONS_H

#include "events/event.h"

/* Both have SPADL's numbers. */
enum spadl_type {
	SPADL_PASS,
	SPADL_CROSS,
	SPADL_THROW_IN,
	SPADL_FREEKICK_CROSSED,
	SPADL_FREEKICK_SHORT,
	SPADL_CORNER_CROSSED,
	SPADL_CORNER_SHORT,
	SPADL_TAKE_ON,
	SPADL_FOUL,
	SPADL_TACKLE,
	SPADL_INTERCEPTION,
	SPADL_SHOT,
	SPADL_SHOT_FREEKICK = 13,
	SPADL_KEEPER_SAVE,
	SPADL_KEEPER_CLAIM,
	SPADL_KEEPER_PICK_UP = 17,
	SPADL_CLEARANCE,
	SPADL_BAD_TOUCH,
	SPADL_DRIBBLE = 21,
	SPADL_GOALKICK,
};

enum spadl_result {
	SPADL_FAIL,
	SPADL_SUCCESS,
	SPADL_OFFSIDE,
	SPADL_OWNGOAL,
	SPADL_YELLOW_CARD,
	SPADL_RED_CARD
};

struct spadl_action {
	enum spadl_type type;
	enum spadl_result result;
	int frame, player;
	struct vec start, end; /* in the log's coordinates */
};

struct spadl_actions {
	ARRAY(struct spadl_action) list; /* in order of frame; the caller frees it */
};

/* Each goal that the log shows is one shot that succeeds, or is an own goal. */
struct spadl_actions actions_of(const struct replay *replay, const struct events *events);

#endif
