/* Teaching the rating of risk, from real kicks and from plans played out in the server. */
#ifndef ONETWO_FIT_RISK_FIT_H
#define ONETWO_FIT_RISK_FIT_H

#include "rating/rating.h"
#include "replay/scouting.h"

/* How a plan went when it was played. */
struct trial_result {
	int failed_leg; /* its index; MOST_LEGS if the plan came off */
	int spoiler;    /* player index, or NOBODY */
	/* In a run of advice, both teams' own players met the pass and played on. */
	bool played_on, scored;
};

struct risk_lesson {
	float cues[BELIEF_RISK_CUES][LANES];
	int spoiling_lane; /* LANES if the leg came off */
	bool from_trial;
};

struct risk_lessons {
	ARRAY(struct risk_lesson) list;
	int trials;
	bool believed; /* set it first: the scenes are as their kickers could know them */
};

/*
 * Add at most `most` kicks of open play, spread over the match. `fitted` has the forecast to use.
 */
void risk_gather_kicks(const struct replay *replay, const struct fitted *fitted, int most,
	struct risk_lessons *lessons);

/* Add the legs that were played. A shot adds nothing, since xG rates it. */
void risk_gather_trial(const struct situation *situation, const struct plan *plan,
	struct trial_result result, struct risk_lessons *lessons);

/* With few trials it does not, and risk_fit only adjusts the fallback's weights. */
bool risk_starts_afresh(const struct risk_lessons *lessons);

/* Fit the networks for true or for believed scenes, as the lessons are. */
void risk_fit(const struct risk_lessons *lessons, const struct choice_weights *fallback,
	struct choice_weights *weights);

#endif
