/* The stages that learn what a kick was meant to be, and whether it comes off. */
#include "fit/event_fit.h"
#include "fit/forecast_fit.h"
#include "fit/risk_fit.h"
#include "fit/stage.h"
#include "replay/beliefs.h"

enum { FEWEST_PASSES = 500, FEWEST_DRIBBLES = 200 };

static void gather_events(const struct stage_input *input, const struct replay *replay, void *game)
{
	event_examples_gather(replay, input->games, game);
}

static void pool_events(void *game, void *all)
{
	event_examples_take(game, all);
}

static bool learn_events(
	const struct stage_input *input, const void *all, struct fitted *fitted, struct error *lack)
{
	const struct event_examples *examples = all;

	(void)input;
	if (!stage_has_enough(examples->passes, FEWEST_PASSES, "completed passes", lack) ||
		!stage_has_enough(examples->dribbles, FEWEST_DRIBBLES, "dribbles", lack))
		return false;
	event_fit(examples, fitted);
	return true;
}

static void release_events(void *examples)
{
	event_examples_free(examples);
}

const struct fit_stage EVENT_STAGE = { { "receiver", "intent" }, sizeof(struct event_examples),
	gather_events, pool_events, learn_events, release_events, NULL };

/* Over all games. More gain little, and memory stays bounded. */
enum { MOST_FLIGHTS = 80000, MOST_KICKS = 40000, MOST_BELIEVED_KICKS = 250000 };

static void gather_forecast(
	const struct stage_input *input, const struct replay *replay, void *game)
{
	if (!replay->match->physics.keepaway)
		forecast_gather(
			replay, input->fitted, stage_even_share(input, replay, MOST_FLIGHTS), game);
}

static void pool_forecast(void *game, void *all)
{
	ARRAY_EACH (lesson, &((struct forecast_lessons *)game)->list)
		ARRAY_PUSH(&((struct forecast_lessons *)all)->list, *lesson);
}

static bool learn_forecast(
	const struct stage_input *input, const void *all, struct fitted *fitted, struct error *lack)
{
	return forecast_fit(all, input->games, &fitted->choices) ||
		error_set(lack, "about eight games needed");
}

static void release_forecast(void *lessons)
{
	free(((struct forecast_lessons *)lessons)->list.items);
}

const struct fit_stage FORECAST_STAGE = { { "forecast" }, sizeof(struct forecast_lessons),
	gather_forecast, pool_forecast, learn_forecast, release_forecast, NULL };

struct trial_visit {
	const struct replay *replay;
	struct risk_lessons *lessons;
};

static void gather_trial(void *context, const struct situation *situation, const struct plan *plan,
	struct plan_row *row)
{
	const struct trial_visit *visit = context;
	struct situation believed;

	if (row->result.played_on)
		return;
	row->is_used = true;
	if (visit->lessons->believed) {
		beliefs_situation(visit->replay, situation->fitted, row->script.frame,
			row->script.passer, &believed);
		if (row->script.wall == NOBODY || !(believed.scene.present >> row->script.wall & 1))
			return;
		situation = &believed;
	}
	risk_gather_trial(situation, plan, row->result, visit->lessons);
}

/* Real kicks teach risk only beside trials. */
static void gather_risk(const struct stage_input *input, const struct replay *replay, void *game)
{
	struct risk_lessons *lessons = game;
	int most = lessons->believed ? stage_share(input, MOST_BELIEVED_KICKS)
				     : stage_even_share(input, replay, MOST_KICKS);

	if (input->trials.count > 0 && !replay->match->physics.keepaway)
		risk_gather_kicks(replay, input->fitted, most, lessons);
	ARRAY_EACH (file, &input->trials)
		plan_file_visit(file, replay, input->fitted, gather_trial,
			&(struct trial_visit){ replay, lessons });
}

static void gather_belief_risk(
	const struct stage_input *input, const struct replay *replay, void *game)
{
	((struct risk_lessons *)game)->believed = true;
	gather_risk(input, replay, game);
}

static void pool_risk(void *game, void *all)
{
	struct risk_lessons *more = game, *lessons = all;

	ARRAY_EACH (lesson, &more->list)
		ARRAY_PUSH(&lessons->list, *lesson);
	lessons->trials += more->trials;
	lessons->believed = more->believed;
}

static bool learn_risk(
	const struct stage_input *input, const void *all, struct fitted *fitted, struct error *lack)
{
	if (!stage_has_enough(((const struct risk_lessons *)all)->trials, 1, "trials", lack))
		return false;
	risk_fit(all, &input->fallback->choices, &fitted->choices);
	return true;
}

static void release_risk(void *lessons)
{
	free(((struct risk_lessons *)lessons)->list.items);
}

static bool only_adjusts_risk(const void *all)
{
	return !risk_starts_afresh(all);
}

const struct fit_stage RISK_STAGE = { { "risk" }, sizeof(struct risk_lessons), gather_risk,
	pool_risk, learn_risk, release_risk, only_adjusts_risk };

const struct fit_stage BELIEF_RISK_STAGE = { { "belief_risk" }, sizeof(struct risk_lessons),
	gather_belief_risk, pool_risk, learn_risk, release_risk, only_adjusts_risk };
