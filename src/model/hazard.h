/* The odds that a player plays the ball at a step, if no one has before: a small network. */
#ifndef ONETWO_MODEL_HAZARD_H
#define ONETWO_MODEL_HAZARD_H

#include "math/network.h"

/*
 * A cue is one thing known about a player at one step of the ball. Model files follow this order.
 */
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
	CUE_TACKLE_STANDING,
	CUE_TACKLE_STANDING_SUCCESS,
	CUE_MARGIN_UTMOST,
	CUE_MARGIN_STRAIGHT,
	CUE_MARGIN_STRAIGHT_AFTER,
	CUE_MARGIN_STANDING_AFTER,
	CUE_MARGIN_SOON,
	RULE_CUES, /* those above follow from the server's rules alone */
	CUE_LEAD_OVER_MATES = RULE_CUES,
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
	CUE_RIVAL_STANDING,
	CUE_RIVAL_SOON,
	CUE_PAST_DEFENDERS,
	CUE_STEPS_TO_OUT,
	CUE_SPEED_UPFIELD,
	CUE_TO_GOAL,
	CUE_DEFENDS,
	CUE_AGE,
	CUE_SIGHTING_AGE,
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
	CUE_ASIDE,
	CUE_FACING_SOON,
	CUE_COMING_CLOSER,
	CUE_OFF_LANE,
	CUE_ALONG_LANE,
	CUES
};

enum camp { CAMP_ATTACKER, CAMP_DEFENDER, CAMPS };

/* Of the first hidden layer; the second has half as many. */
enum { ATTACKER_UNITS = 32, DEFENDER_UNITS = 16 };

struct cues {
	float value[CUES][LANES];
};

/* Each camp's weights. The output is the logarithm of the odds. */
struct hazard {
	float attacker[NETWORK_WEIGHTS(CUES, ATTACKER_UNITS, ATTACKER_UNITS / 2, 1)];
	float defender[NETWORK_WEIGHTS(DEFENDER_CUES, DEFENDER_UNITS, DEFENDER_UNITS / 2, 1)];
};

extern const struct network_shape HAZARD_SHAPES[CAMPS];

static inline int hazard_cue_count(enum camp camp)
{
	return camp == CAMP_DEFENDER ? DEFENDER_CUES : CUES;
}

/*
 * Added to the network's output. Games among equals cannot teach that a side which keeps missing
 * the ball will miss it again, so every model is made to believe it.
 */
#define HAZARD_FORM_SLOPE 5.0F

static inline float hazard_form_prior(float form_reliable)
{
	return HAZARD_FORM_SLOPE * (form_reliable - 1);
}

/* The odds at the step in one lane. */
float hazard_odds(const struct hazard *hazard, enum camp camp, const struct cues *cues, int lane);

#endif
