/* A plan as somebody has written it down: a row of onetwos.csv, a trial, or a user's own idea. */
#ifndef ONETWO_RATING_SCRIPT_H
#define ONETWO_RATING_SCRIPT_H

#include "game/match.h"
#include "rating/plan.h"
#include "rating/situation.h"

/* A pass may lack its speed (NAN) or its steps (0), and one then follows from the other. */
struct onetwo_script {
	int frame, passer, wall;
	bool has_return; /* else it is one kick: a carry if he is the wall, a shot if NOBODY is */
	struct vec wall_point, return_point;
	double give_speed, return_speed;
	int give_steps, run_wait, return_delay, return_steps;
};

/* Why it cannot be played in this match, or NULL. */
const char *script_misfit(const struct match *match, const struct onetwo_script *script);

/* Fill in the speeds and steps that it lacks. It has no misfit. */
void script_complete(const struct match *match, struct onetwo_script *script);

/* Unrated. It has no misfit, and the situation is that of its frame and passer. */
struct plan script_plan(const struct situation *situation, const struct onetwo_script *script);

#endif
