/* Fitting how often an opponent plays the ball in the step of a kick, to what its kicker could
 * know. */
#include "fit/stage.h"
#include "math/logistic.h"
#include "rating/clash.h"
#include "replay/beliefs.h"

enum { FEWEST_KICKS = 2000, MOST_KICKS = 800000 };

static const struct logistic_prior PRIOR = { CLASH_TERMS, { 0 }, 1, { 0, 1, 1, 1, 1, 1 } };

/* The same kicks twice: whether there was a clash, and whether one lost his side the ball. */
struct clashes {
	struct logistic_cases met, lost;
};

static void add_kick(const struct fitted *fitted, const struct replay *replay,
	const struct flight *flight, int kicker, struct clashes *clashes)
{
	enum side side = player_side(kicker);
	bool is_met = replay->moments[flight->frame].touchers & players_of_side(side_other(side));
	struct logistic_case kick = { .weight = 1, .outcome = is_met };
	struct situation situation;

	beliefs_situation(replay, fitted, flight->frame - 1, kicker, &situation);
	clash_terms(&situation, situation.scene.ball, kick.terms);
	ARRAY_PUSH(&clashes->met.list, kick);
	kick.outcome = is_met &&
		(flight->next_player == NOBODY || player_side(flight->next_player) != side);
	ARRAY_PUSH(&clashes->lost.list, kick);
}

/* A kick that is tackled away is no event, so the kicks are read from the flights. */
static void gather(const struct stage_input *input, const struct replay *replay, void *game)
{
	struct clashes *clashes = game;

	ARRAY_EACH (flight, &replay->flights) {
		if (flight->frame == 0 || flight->outcome == OUTCOME_UNFINISHED ||
			!replay_is_open_play(replay, flight->frame - 1) ||
			clashes->met.list.count >= stage_share(input, MOST_KICKS))
			continue;
		EACH_PLAYER (i, replay->moments[flight->frame].touchers)
			if (match_frame(replay->match, flight->frame)->players[i].state &
				STATE_KICK)
				add_kick(input->fitted, replay, flight, i, clashes);
	}
}

static void pool(void *game, void *all)
{
	struct clashes *more = game, *clashes = all;

	logistic_add_cases(&more->met, &clashes->met);
	logistic_add_cases(&more->lost, &clashes->lost);
}

static bool learn(
	const struct stage_input *input, const void *all, struct fitted *fitted, struct error *lack)
{
	const struct clashes *clashes = all;

	(void)input;
	if (!stage_has_enough(clashes->met.list.count, FEWEST_KICKS, "kicks", lack))
		return false;
	logistic_fit(&clashes->met, &PRIOR, fitted->belief_clash);
	logistic_fit(&clashes->lost, &PRIOR, fitted->belief_clash_lost);
	return true;
}

static void release(void *clashes)
{
	free(((struct clashes *)clashes)->met.list.items);
	free(((struct clashes *)clashes)->lost.list.items);
}

const struct fit_stage CLASH_STAGE = { { "belief_clash", "belief_clash_lost" },
	sizeof(struct clashes), gather, pool, learn, release, NULL };
