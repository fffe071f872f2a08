/* The stage that learns the intercept predictor. */
#include "fit/hazard_fit.h"
#include "fit/stage.h"

enum {
	FEWEST_FLIGHTS = 300, /* a third of a game; fewer give a model that misleads */
	MOST_BELIEVED_FLIGHTS = 300000,
	MOST_FLIGHTS = 100000, /* more gain little, and memory stays bounded */
};

static void gather(const struct stage_input *input, const struct replay *replay, void *game)
{
	hazard_gather(replay, stage_even_share(input, replay, MOST_FLIGHTS), game);
}

static void gather_beliefs(const struct stage_input *input, const struct replay *replay, void *game)
{
	((struct trials *)game)->believed = true;
	hazard_gather(replay, stage_share(input, MOST_BELIEVED_FLIGHTS), game);
}

static void pool(void *game, void *all)
{
	struct trials *more = game, *trials = all;

	ARRAY_EACH (trial, &more->list)
		ARRAY_PUSH(&trials->list, *trial);
	trials->flights += more->flights;
	trials->believed = more->believed;
}

static bool learn(
	const struct stage_input *input, const void *all, struct fitted *fitted, struct error *lack)
{
	const struct trials *trials = all;

	(void)input;
	if (trials->flights < FEWEST_FLIGHTS)
		return error_set(lack, "these logs hold %d usable flights; a fit needs at least %d",
			trials->flights, FEWEST_FLIGHTS);
	hazard_fit(trials, trials->believed ? &fitted->belief_hazard : &fitted->hazard);
	return true;
}

static void release(void *trials)
{
	free(((struct trials *)trials)->list.items);
}

const struct fit_stage HAZARD_STAGE = { { "attacker", "defender" }, sizeof(struct trials), gather,
	pool, learn, release, NULL };
const struct fit_stage BELIEF_HAZARD_STAGE = { { "belief_attacker", "belief_defender" },
	sizeof(struct trials), gather_beliefs, pool, learn, release, NULL };
