/* What a log shows of a team's code: the measures of behaviour.csv, and how to speak of each. */
#ifndef ONETWO_BEHAVIOUR_TRAITS_H
#define ONETWO_BEHAVIOUR_TRAITS_H

#include <stdbool.h>

enum trait_id {
	TRAIT_MISSING,
	TRAIT_TYPE_SPEED,
	TRAIT_STALLS,
	TRAIT_IDLE,
	TRAIT_VIEW_WIDTH,
	TRAIT_NECK_TURN,
	TRAIT_BALL_IN_VIEW,
	TRAIT_SAYS,
	TRAIT_POINTS,
	TRAIT_TOP_SPEED,
	TRAIT_CHASE_POWER,
	TRAIT_ATTACK_POWER,
	TRAIT_DEFENCE_POWER,
	TRAIT_RESTART_POWER,
	TRAIT_TIRED_POWER,
	TRAIT_FULL_DASHES,
	TRAIT_SIDE_DASHES,
	TRAIT_TURNS,
	TRAIT_TURN_SIZE,
	TRAIT_STAMINA,
	TRAIT_TIRED,
	TRAIT_SPENT,
	TRAIT_RECOVERY,
	TRAIT_DEPTH,
	TRAIT_ACROSS,
	/* Each of these three sets is in the order of enum third or enum lane. */
	TRAIT_DEPTH_ATTACK_OWN,
	TRAIT_DEPTH_ATTACK_MIDDLE,
	TRAIT_DEPTH_ATTACK_FINAL,
	TRAIT_DEPTH_DEFENCE_OWN,
	TRAIT_DEPTH_DEFENCE_MIDDLE,
	TRAIT_DEPTH_DEFENCE_FINAL,
	TRAIT_ACROSS_LEFT,
	TRAIT_ACROSS_CENTRE,
	TRAIT_ACROSS_RIGHT,
	TRAIT_DEPTH_OWN_RESTART,
	TRAIT_DEPTH_THEIR_RESTART,
	TRAIT_OFFSIDE,
	TRAIT_MARKING_GAP,
	TRAIT_PRESS_PACE,
	TRAIT_CHASE_PACE,
	TRAIT_MEET_PACE,
	TRAIT_LATENESS,
	TRAIT_BALLS_REACHED,
	TRAIT_TACKLES_TAKEN,
	TRAIT_TACKLE_ODDS,
	TRAIT_TACKLE_FORWARD,
	TRAIT_FOULS,
	TRAIT_CATCHES,
	TRAIT_WILD_CATCHES,
	TRAIT_KEEPER_KICKS,
	TRAIT_KEEPER_OUT,
	TRAIT_KEEPER_OFF_LINE,
	TRAIT_SAVE_SURPLUS,
	TRAIT_KICKS_IN_REACH,
	TRAIT_WILD_KICKS,
	TRAIT_SET_UP_KICKS,
	TRAIT_KICK_POWER,
	TRAIT_TOUCH_DRIFT,
	TRAIT_BAD_STRIKES,
	TRAIT_SHOTS_TAKEN,
	TRAIT_SHOOTS_NEAR,
	TRAIT_SHOOTS_FAR,
	TRAIT_SHOOTS_LONG,
	TRAIT_SHOT_DISTANCE,
	TRAIT_SHOT_SPEED,
	TRAIT_SHOTS_ON_TARGET,
	TRAIT_SHOT_SURPLUS,
	TRAIT_PASS_RISK,
	TRAIT_RISKY_PASSES,
	TRAIT_PASS_LENGTH,
	TRAIT_PASS_SPEED,
	TRAIT_PASS_AIM,
	TRAIT_PASS_FORWARD,
	TRAIT_PASS_ACROSS,
	TRAIT_THROUGH_BALLS,
	TRAIT_PASSES_LOST,
	TRAIT_PASS_SURPLUS,
	TRAIT_PASSES,
	TRAIT_DRIBBLES,
	TRAIT_HOLDS,
	TRAIT_CLEARS,
	TRAIT_POOR_CHOICES,
	TRAIT_TIME_ON_BALL,
	TRAIT_DRIBBLE_SPEED,
	TRAIT_DRIBBLE_FORWARD,
	TRAIT_TOUCHES_LOST,
	TRAIT_RECEIVES,
	TRAIT_RESTART_WAIT,
	TRAIT_RESTART_LENGTH,
	TRAIT_RESTARTS_LOST,
	TRAITS
};

/* The parts of a team's code. */
enum faculty {
	FACULTY_LINE_UP,
	FACULTY_TIMING,
	FACULTY_SIGHT,
	FACULTY_TALK,
	FACULTY_RUNNING,
	FACULTY_STAMINA,
	FACULTY_PLACE,
	FACULTY_CHASING,
	FACULTY_TACKLING,
	FACULTY_KEEPING,
	FACULTY_KICKING,
	FACULTY_SHOOTING,
	FACULTY_PASSING,
	FACULTY_ON_BALL,
	FACULTY_RESTARTS,
	FACULTIES
};

enum trait_form {
	FORM_MEAN,  /* of a quantity */
	FORM_RATIO, /* the same, told as a percentage */
	FORM_SHARE, /* of the cases, each a yes or a no */
};

struct trait {
	const char *name; /* in the column `measure` */
	enum faculty faculty;
	enum trait_form form;
	/* Past tense, for any subject: "ran slower". */
	const char *less, *more;
	const char *what;      /* names the figure: "top speed"; NULL for a place */
	const char *unit;      /* follows it: " m"; NULL for none */
	double least;          /* a smaller difference is not worth telling */
	int better;            /* 1 if more is better, -1 if less, 0 if it depends */
	bool is_effect;        /* it comes of what the code does, and is no command of its own */
	bool is_decisive;      /* a game has few cases, and goals hang on them */
	enum trait_id part_of; /* the trait that says the same more broadly; 0 if none */
};

extern const struct trait traits[TRAITS];

/* TRAITS if there is none of that name. */
enum trait_id trait_named(const char *name);

const char *faculty_title(enum faculty faculty);

/* Whether a fault in one is bound to show in the other. Nothing leads back to itself. */
bool faculty_leads_to(enum faculty cause, enum faculty effect);

#endif
