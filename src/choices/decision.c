#include "choices/decision.h"

#include "choices/alternatives.h"
#include "choices/sight.h"
#include "rating/proposal.h"
#include "replay/frame_threat.h"
#include "search/walls.h"

/* A smaller difference says nothing: goals, and a share of what is in doubt. */
static const double CLEARLY_BETTER = 0.005, CLEAR_SHARE = 0.15;

static const int LAST_STEPS = 30;         /* of a half; a better choice would be cut short */
static const double CLEARLY_SAFER = 0.25; /* the chance that a poor strike gives away */

bool decision_is_due(const struct replay *replay, const struct event *event)
{
	return event_is_kick(event) && event->set_play == SET_PLAY_NONE &&
		!replay->match->physics.keepaway &&
		frame_is_play_on(match_frame(replay->match, event->frame - 1));
}

static double clearly_above(const struct situation *situation, double value)
{
	return value + CLEARLY_BETTER + CLEAR_SHARE * situation->threat * (1 - situation->threat);
}

static uint32_t other_walls(const struct replay *replay, const struct situation *situation,
	const struct intention *intention)
{
	if (replay->moments[intention->kick->frame - 1].kickable != 1U << situation->passer ||
		situation->scene.actors[situation->passer].goalie)
		return 0;
	/* After a pass it is still open whether he runs, so that pass is no other choice. */
	uint32_t walls = situation->mates & ~intention_receivers(intention);

	EACH_PLAYER (wall, intention->prepared_count ? walls : 0) {
		struct leg give = { .kind = LEG_PASS,
			.receiver = wall,
			.from = situation->scene.ball,
			.to = situation->scene.actors[wall].pos };

		if (intention_includes(intention, PLAN_PASS, &give))
			walls &= ~(1U << wall);
	}
	return walls;
}

/* Replace `best`, which may be no plan, by a one-two that beats it and the bar. */
static void try_onetwos(const struct situation *situation, const struct onetwo_options *options,
	const struct decision *decision, struct plan *best)
{
	double most = plan_exists(best) ? best->cautious_value : decision->bar;
	struct wall_search search;

	if (!decision->walls)
		return;
	walls_open_strict(situation, options, most, &search);
	for (int place = 0; place < TEAM_PLAYERS && search.opening_count > 0; place++) {
		int wall = situation_lineup(situation, place);

		if (!(decision->walls >> wall & 1))
			continue;
		struct plan plan = walls_try(&search, wall);

		if (walls_is_opportunity(options, &plan) && plan.cautious_value > most) {
			most = plan.cautious_value;
			*best = plan;
		}
	}
}

static bool is_poorly_struck(const struct struck *did, const struct plan *meant)
{
	return plan_exists(meant) && did->plan.kind != PLAN_HOLD &&
		did->plan.kind != PLAN_CLEARANCE &&
		plan_receiver(meant) == plan_receiver(&did->plan) &&
		meant->cautious_p >= fmax(did->plan.p_success, did->foreseen_p) + CLEARLY_SAFER;
}

/* His idea at its best was found by a search too, so it meets other ideas on their terms. */
static double bar_of_idea(const struct situation *situation, struct plan idea)
{
	proposal_correct(situation, &idea);
	return clearly_above(situation, idea.cautious_value);
}

static void find_fault(const struct onetwo_inputs *inputs, const struct situation *situation,
	struct spell_part part, struct decision *decision)
{
	const struct struck *did = decision->kick->rated;
	struct intention intention = intention_of(inputs->events, decision->kick);
	struct demand demand = { decision->bar, inputs->options->min_success };
	struct alternatives found;

	decision->walls = part.walls & other_walls(inputs->replay, situation, &intention);
	alternatives_find(situation, &intention, part.runner, demand, &found);
	try_onetwos(situation, inputs->options, decision, &found.other);
	if (!plan_exists(&found.other) &&
		fmax(did->plan.p_success, did->foreseen_p) + CLEARLY_SAFER > 1)
		return;
	demand.value = fmax(did->plan.value, did->foreseen_value);
	struct plan meant = alternatives_as_meant(situation, &intention, demand);

	if (plan_exists(&meant))
		decision->bar = fmax(decision->bar, bar_of_idea(situation, meant));
	if (plan_exists(&found.back) && found.back.cautious_value > decision->bar) {
		decision->back.p = found.back.p_success;
		decision->back.value = found.back.value;
		decision->back.to = found.back.legs[0].to;
	}
	if (plan_exists(&found.other) && found.other.cautious_value > decision->bar) {
		decision->best = found.other;
		decision->fault = FAULT_CHOICE;
	} else if (is_poorly_struck(did, &meant) &&
		meant.cautious_value > clearly_above(situation, demand.value)) {
		decision->best = meant;
		decision->fault = FAULT_STRIKE;
	}
}

void decision_judge(const struct onetwo_inputs *inputs, const struct situation *situation,
	const struct event *kick, struct spell_part part, struct decision *decision)
{
	const struct struck *did = kick->rated;

	/* He is blamed only for what could be foreseen, and what the launch then bore out. */
	*decision = (struct decision){ .kick = kick,
		.frame = kick->frame - 1,
		.player = situation->passer,
		.threat = situation->threat,
		.did = did->plan,
		.best = did->plan,
		.bar = clearly_above(situation, fmax(did->plan.value, did->foreseen_value)),
		.back = { NAN, NAN, { NAN, NAN } },
		.outcome = kick->outcome,
		.goal_followed =
			goal_follows(inputs->replay->match, kick->frame - 1, situation->side) };
	if (kick->deliberate && situation->backdrop.steps_left > LAST_STEPS &&
		(inputs->replay->moments[kick->frame - 1].kickable >> kick->player & 1))
		find_fault(inputs, situation, part, decision);
	decision->seen =
		sight_had_plan(inputs->replay, kick->frame - 1, situation->passer, &decision->best);
}

const char *decision_fault_name(enum fault fault)
{
	static const char *const NAMES[] = { "", "choice", "strike" };

	return NAMES[fault];
}
