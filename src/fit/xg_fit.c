/* Fitting expected goals to the shots of recorded games, and to those played as trials. */
#include "events/find.h"
#include "fit/stage.h"
#include "math/logistic.h"
#include "rating/xg.h"
#include "replay/scouting.h"

enum { FEWEST_SHOTS = 50 };

/* A wider gap, a larger goal and fewer defenders never make a shot worse. */
static const struct logistic_prior PRIOR = { XG_TERMS, { 0 }, 0.5,
	{ [XG_GAP] = 1, [XG_LOG_ANGLE] = 1, [XG_IN_CORRIDOR] = -1 } };

/* Teams shoot only when they expect to score. Trials show what the other shots are worth. */
static void add_trial(void *shots, const struct situation *situation, const struct plan *plan,
	struct plan_row *row)
{
	struct logistic_case shot = { .weight = 1, .outcome = row->result.failed_leg == MOST_LEGS };

	if (plan->kind != PLAN_SHOT || row->result.played_on)
		return;
	xg_terms(situation, shot.terms);
	ARRAY_PUSH(&((struct logistic_cases *)shots)->list, shot);
	row->is_used = true;
}

static void gather(const struct stage_input *input, const struct replay *replay, void *game)
{
	struct logistic_cases *shots = game;
	struct scouting scouting = { .replay = replay };
	struct situation situation;
	struct events events;

	events_read(replay, input->fitted, &events);
	ARRAY_EACH (event, &events.list) {
		struct logistic_case shot = { .weight = 1,
			.outcome = event->outcome == ENDED_GOAL };

		if (event->kind != EVENT_SHOT || event->outcome == ENDED_UNFINISHED)
			continue;
		situation_open_for(
			&scouting, input->fitted, event->frame - 1, event->player, 0, &situation);
		xg_terms(&situation, shot.terms);
		ARRAY_PUSH(&shots->list, shot);
	}
	events_free(&events);
	ARRAY_EACH (file, &input->trials)
		plan_file_visit(file, replay, input->fitted, add_trial, shots);
}

static void pool(void *game, void *all)
{
	logistic_add_cases(game, all);
}

static bool learn(
	const struct stage_input *input, const void *all, struct fitted *fitted, struct error *lack)
{
	const struct logistic_cases *shots = all;

	(void)input;
	logistic_fit(shots, &PRIOR, fitted->xg);
	return stage_has_enough(shots->list.count, FEWEST_SHOTS, "shots", lack);
}

static void release(void *shots)
{
	free(((struct logistic_cases *)shots)->list.items);
}

const struct fit_stage XG_STAGE = { { "xg" }, sizeof(struct logistic_cases), gather, pool, learn,
	release, NULL };
