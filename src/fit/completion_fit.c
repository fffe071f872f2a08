/* Fitting the chance of a real kick. It weighs the predictor and risk, so it comes after both. */
#include "events/find.h"
#include "events/kick_plan.h"
#include "fit/stage.h"
#include "math/logistic.h"

enum { FEWEST_KICKS = 2000, MOST_KICKS = 100000 };

/* Without evidence, the predictor is believed. */
static const struct logistic_prior PRIOR = { COMPLETION_TERMS, { [COMPLETION_LOG_ODDS] = 1 }, 1,
	{ 0 } };

static void gather(const struct stage_input *input, const struct replay *replay, void *game)
{
	struct logistic_cases *cases = game;
	struct scouting scouting = { .replay = replay };
	struct situation situation;
	struct events events;

	events_read(replay, input->fitted, &events);
	ARRAY_EACH (kick, &events.list) {
		if (!event_is_kick(kick) || kick->kind == EVENT_SHOT ||
			kick->outcome == ENDED_UNFINISHED ||
			cases->list.count > stage_even_share(input, replay, MOST_KICKS))
			continue;
		struct logistic_case each = { .weight = 1, .outcome = kick->came_off };
		struct plan plan = kick_plan_open(&scouting, input->fitted, kick, &situation);

		struck_terms(replay, kick->frame, &situation, &plan, each.terms);
		ARRAY_PUSH(&cases->list, each);
	}
	events_free(&events);
}

static void pool(void *game, void *all)
{
	logistic_add_cases(game, all);
}

static bool learn(
	const struct stage_input *input, const void *all, struct fitted *fitted, struct error *lack)
{
	const struct logistic_cases *cases = all;

	(void)input;
	logistic_fit(cases, &PRIOR, fitted->completion);
	return stage_has_enough(cases->list.count, FEWEST_KICKS, "kicks", lack);
}

static void release(void *cases)
{
	free(((struct logistic_cases *)cases)->list.items);
}

const struct fit_stage COMPLETION_STAGE = { { "completion" }, sizeof(struct logistic_cases), gather,
	pool, learn, release, NULL };
