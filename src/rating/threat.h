/* Threat: the chance that a side scores soon, from a scene that may be real or imagined. */
#ifndef ONETWO_RATING_THREAT_H
#define ONETWO_RATING_THREAT_H

#include "game/squad.h"
#include "model/weights.h"

enum { THREAT_FRAMES = 150 /* what "soon" means */ };

/* What the match so far says of a side's prospects. Each is about 0 between base teams. */
struct threat_form {
	float scoring;  /* the logarithm of its rate of goals over a usual team's */
	float rout;     /* how far that rate lies beyond what luck gives an equal team */
	float misses;   /* the same logarithm for its opponents' missed balls */
	float losses;   /* and for their lost passes */
	float slack;    /* metres of room that both sides leave the forwards, over the usual */
	float lateness; /* steps by which its opponents come later to a ball than is usual */
	float pressed,
		pressing; /* from 0 to 1: how keenly its opponents close the ball down, and it */
	float marking;    /* from 0 to 1: how tightly both sides mark */
	float time_left;  /* the logarithm of the share of "soon" that the half has left */
};

/* How the side with the ball came by it. */
enum threat_hold { HOLD_SETTLED, HOLD_JUST_WON, HOLD_RESTART };

/* In the view of the side whose threat it is, whether or not that side has the ball. */
struct threat_scene {
	struct vec ball;
	const struct squad *defenders;
	int keeper; /* his slot, or NOBODY */
	struct threat_form form;
	enum threat_hold hold;
};

/* 0 to 1, if the side has the ball. Smooth, and the same on both wings. */
double threat_of_scene(const struct fitted *fitted, const struct threat_scene *scene);

/* The chance that the side scores as soon although its opponents have the ball. */
double threat_of_regain(const struct fitted *fitted, const struct threat_scene *scene);

/*
 * For the side with the ball: the chance that the next goal is its own, however long that takes,
 * less the chance that it is the opponents'. It takes the teams to be equal, and reads no form.
 */
double threat_of_next_goal(const struct fitted *fitted, const struct threat_scene *scene);

/* For fitting: what each of the two weighs, and what the network behind the first does. */
void threat_prospect_cues(const struct threat_scene *scene, float cues[PROSPECT_CUES]);
void threat_cues(
	const struct fitted *fitted, const struct threat_scene *scene, float cues[THREAT_CUES]);
void threat_regain_cues(const struct threat_scene *scene, float cues[REGAIN_CUES]);

#endif
