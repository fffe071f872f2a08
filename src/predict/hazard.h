/* The odds that a player plays the ball at a step, if no one has before: a small network. */
#ifndef ONETWO_PREDICT_HAZARD_H
#define ONETWO_PREDICT_HAZARD_H

#include "math/lanes.h"

/* A cue is one thing known about a player at one step of the ball. */
enum cue {
	/* Defenders' odds can only rise with these. */
	CUE_MARGIN,
	CUE_MARGIN_NEAR,
	CUE_MARGIN_EDGE,
	CUE_MARGIN_TURNING,
	CUE_MARGIN_LATE,
	CUE_MARGIN_STANDING,
	CUE_MARGIN_STANDING_EDGE,
	CUE_MARGIN_RUNNING_ON,
	CUE_MARGIN_BEFORE,
	CUE_MARGIN_AFTER,
	CUE_MARGIN_IN_NOISE,
	CUE_TACKLE_SUCCESS,
	CUE_TACKLE,
	CUE_TACKLE_AHEAD,
	CUE_LEAD_OVER_MATES,
	CUE_LEAD_OVER_MATES_NOW,
	CUE_SAW_BALL,
	CUE_FORM_RELIABLE,
	CUE_FORM_PROMPT,
	CUE_FORM_TACKLES,
	CUE_SLOW_BALL,
	RISING_CUES,
	/* These are the same wherever the player stands. */
	CUE_GOALIE = RISING_CUES,
	CUE_MAY_CATCH,
	CUE_FIRST_STEP,
	CUE_SOON,
	CUE_TIME,
	CUE_TRAVELLED,
	CUE_UPFIELD,
	CUE_WIDE,
	CUE_FORWARD,
	CUE_TO_LINE,
	CUE_VIEW_WIDTH,
	CUE_OWN_SPEED,
	CUE_RIVAL_MARGIN,
	CUE_RIVAL_STEPS,
	DEFENDER_CUES,
	/* The kicker's side can choose when to take the ball, so it has more. */
	CUE_KICKER = DEFENDER_CUES,
	CUE_OFFSIDE,
	CUE_FACING,
	CUE_ALONG,
	CUE_DISTANCE,
	CUE_BEST_SO_FAR,
	CUE_WAITED,
	CUE_LEAD_STEPS_RIVAL,
	CUE_LEAD_STEPS_MATE,
	CUE_LOOKING,
	CUE_PASS_LENGTH,
	CUE_BODY_WITH_BALL,
	CUE_BODY_FORWARD,
	CUE_RUN_WITH_BALL,
	CUES
};

enum camp { CAMP_ATTACKER, CAMP_DEFENDER, CAMPS };

/* Unit 0 is linear. The others are cut off below 0, and odd ones add while even ones subtract. */
enum { HAZARD_UNITS = 16 };

struct cues {
	float value[CUES][LANES];
};

struct network {
	float weights[CUES][HAZARD_UNITS];
	float bias[HAZARD_UNITS];
};

struct hazard {
	struct network camps[CAMPS];
};

/* The units before their signs, and the odds: e to the power of their signed sum. */
struct activity {
	float units[HAZARD_UNITS][LANES];
	float odds[LANES];
};

static inline int hazard_cue_count(enum camp camp)
{
	return camp == CAMP_DEFENDER ? DEFENDER_CUES : CUES;
}

static inline float hazard_unit_sign(int unit)
{
	return unit == 0 || unit % 2 ? 1 : -1;
}

void hazard_odds(
	const struct hazard *hazard, enum camp camp, const struct cues *cues, struct activity *out);

/* As in the model file. */
const char *hazard_cue_name(enum cue cue);

#endif
