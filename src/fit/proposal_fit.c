/* Fitting what a proposed pass is really worth, to runs of `drill --advice`. */
#include "fit/stage.h"
#include "math/logistic.h"
#include "rating/proposal.h"

enum { FEWEST_RUNS = 300 };

/* Without evidence, the rating is believed. Neither a longer run nor a bolder claim helps. */
static const struct logistic_prior PRIOR = { PROPOSAL_TERMS, { [PROPOSAL_RATED] = 1 }, 2,
	{ [PROPOSAL_RATED] = 1, [PROPOSAL_STRETCH] = -1, [PROPOSAL_DEFENCE] = -1 } };

struct proposals {
	struct logistic_cases chances, threats;
};

static void add_run(void *context, const struct situation *situation, const struct plan *plan,
	struct plan_row *row)
{
	struct proposals *proposals = context;
	struct logistic_case chance = { .weight = 1,
		.outcome = row->result.failed_leg == MOST_LEGS };
	struct logistic_case threat = { .weight = 1, .outcome = row->result.scored };
	struct plan rated = *plan;

	if (!row->result.played_on || (plan->kind != PLAN_PASS && plan->kind != PLAN_SPACE_PASS))
		return;
	rating_rate(situation, &rated);
	proposal_terms(situation, &rated, chance.terms, threat.terms);
	ARRAY_PUSH(&proposals->chances.list, chance);
	if (chance.outcome > 0)
		ARRAY_PUSH(&proposals->threats.list, threat);
	row->is_used = true;
}

static void gather(const struct stage_input *input, const struct replay *replay, void *game)
{
	ARRAY_EACH (file, &input->trials)
		plan_file_visit(file, replay, input->fitted, add_run, game);
}

static void pool(void *game, void *all)
{
	struct proposals *more = game, *proposals = all;

	logistic_add_cases(&more->chances, &proposals->chances);
	logistic_add_cases(&more->threats, &proposals->threats);
}

static bool learn(
	const struct stage_input *input, const void *all, struct fitted *fitted, struct error *lack)
{
	const struct proposals *proposals = all;

	(void)input;
	logistic_fit(&proposals->chances, &PRIOR, fitted->proposal_chance);
	logistic_fit(&proposals->threats, &PRIOR, fitted->proposal_threat);
	return stage_has_enough(proposals->chances.list.count, FEWEST_RUNS, "runs of advice", lack);
}

static void release(void *proposals)
{
	free(((struct proposals *)proposals)->chances.list.items);
	free(((struct proposals *)proposals)->threats.list.items);
}

const struct fit_stage PROPOSAL_STAGE = { { "proposal_chance", "proposal_threat" },
	sizeof(struct proposals), gather, pool, learn, release, NULL };
