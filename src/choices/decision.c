#include "choices/decision.h"

#include "choices/alternatives.h"
#include "choices/search.h"
#include "choices/sight.h"
#include "rating/rating.h"
#include "rating/real_kick.h"

static const double LEAST_UNUSED = 0.01; /* goals; smaller differences would bury the rest */

bool decision_is_due(const struct replay *replay, const struct spell *spell)
{
	return !replay->match->physics.keepaway && spell->last_frame > 0 &&
		frame_is_play_on(match_frame(replay->match, spell->last_frame - 1));
}

struct plan decision_real_choice(const struct situation *situation)
{
	struct plan did = real_kick_read(situation);

	rating_rate(situation, &did);
	return did;
}

double decision_bar(const struct plan *did)
{
	return did->value + LEAST_UNUSED;
}

/* A tackle or a collision is made with the ball out of reach, and leaves no choice. */
static bool has_choice(const struct situation *situation, const struct plan *did)
{
	return (situation->replay->moments[situation->frame].kickable >> situation->passer & 1) &&
		did->kind != PLAN_CATCH;
}

uint32_t decision_walls(const struct situation *situation, const struct plan *did)
{
	int receiver = plan_receiver(did);

	if (situation->replay->moments[situation->frame].kickable != 1U << situation->passer ||
		player_is_goalie(&situation->shown->players[situation->passer]))
		return 0;
	/* After a pass it is still open whether he runs, so that pass is no other choice. */
	return receiver == NOBODY ? situation->mates : situation->mates & ~(1U << receiver);
}

static struct plan best_onetwo(const struct situation *situation,
	const struct onetwo_options *options, const struct plan *did)
{
	struct plan best = { .cautious_value = decision_bar(did) };
	uint32_t walls = decision_walls(situation, did);
	struct search search;

	if (walls)
		search_open_strict(situation, options, decision_bar(did), &search);
	EACH_PLAYER (wall, walls) {
		struct plan plan = search_with_wall(&search, wall);

		if (search_is_opportunity(options, &plan) &&
			plan.cautious_value > best.cautious_value)
			best = plan;
	}
	return best;
}

void decision_judge(const struct situation *situation, const struct onetwo_options *options,
	struct decision *decision, struct plan *onetwo)
{
	*decision = (struct decision){ .frame = situation->frame,
		.player = situation->passer,
		.threat = situation->threat,
		.did = decision_real_choice(situation) };
	*onetwo = (struct plan){ 0 };
	if (has_choice(situation, &decision->did)) {
		*onetwo = best_onetwo(situation, options, &decision->did);
		decision->best = alternatives_best(situation, &decision->did, options->min_success);
	}
	if (plan_exists(onetwo) && onetwo->cautious_value > decision->best.cautious_value)
		decision->best = *onetwo;
	if (!plan_exists(&decision->best))
		decision->best = decision->did;
	decision->seen = sight_had_plan(
		situation->replay->match, situation->frame, situation->passer, &decision->best);
}
