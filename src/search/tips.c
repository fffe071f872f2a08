#include "search/tips.h"

#include "rating/clash.h"
#include "rating/completion.h"
#include "rating/launch.h"
#include "rating/rating.h"
#include "search/kicks.h"
#include "search/sweep.h"
#include "search/touch.h"
#include "search/walls.h"

/* These bound the time that a call takes. */
enum {
	MOST_RATED = 90,
	FINALISTS = 10,
	FINALISTS_EACH = 3 /* for one receiver */,
	WALLS_TRIED = 3
};
enum { MOST_CANDIDATES = 2 * TEAM_PLAYERS * SWEEP_KEPT, SCATTERED = 3 };

static const double WORTH_A_CHANGE = 0.005; /* goals; his own code may be half way through a move */
/* In goals. A ball that has still to be shot is worth less than a shot at an open goal. */
static const double SUREST_SCENE = 0.97;
static const double NEXT_IDEA =
	0.05; /* of its promise: what each better idea for that receiver costs one */
static const double STILL_ON =
	0.95; /* the share of a pass's worth that survives a touch before it */
/*
 * Of a launch, along each axis and as a share of its speed: the noise, and his error about the
 * ball.
 */
static const double SCATTER = 0.04;

/* Of a one-two. */
enum { SLOWEST_GIVE = 12 };             /* steps */
static const double LEAST_RETURN = 0.3; /* its chance */
static const double RETURN_SHARE = 0.5; /* of its gain: the wall may not see it, or see better */

struct candidate {
	int receiver;
	bool sets_up;
	struct vec launch;
	double value; /* a guess, until the rating of risk has seen it */
};

/* One search for advice. */
struct adviser {
	const struct situation *now;
	struct situation next; /* a cycle later, after a touch */
	struct set_ups set_ups;
	double lost;
	struct candidate candidates[MOST_CANDIDATES + 1]; /* the best first */
	int count;
};

static enum plan_kind kind_for(const struct situation *situation, int receiver)
{
	if (receiver == NOBODY)
		return PLAN_SHOT;
	return receiver == situation->passer ? PLAN_CARRY : PLAN_PASS;
}

/* The mean over the ways in which the ball may really leave his foot. */
static struct plan rate_scattered(
	const struct situation *situation, int receiver, struct vec launch)
{
	enum plan_kind kind = kind_for(situation, receiver);
	struct plan plan = launch_plan(situation, kind, receiver, launch);

	for (int i = 0; i < SCATTERED; i++) {
		struct vec error = vec_polar(SCATTER * sqrt(2), 360.0 * (i + 0.5) / SCATTERED);
		struct plan each =
			launch_plan(situation, kind, receiver, moves_point(launch, launch, error));

		completion_imagine(situation, &each);
		plan.p_success += each.p_success / SCATTERED;
		plan.value += each.value / SCATTERED;
		plan.worth += each.worth / SCATTERED;
	}
	plan.legs[0].p = plan.p_success;
	if (kind != PLAN_SHOT)
		plan.value = fmin(plan.value, SUREST_SCENE);
	return plan;
}

/* The tip must first get past this. `lost` is the worth of losing the ball. */
static void discount(struct clash danger, double lost, struct tip *tip)
{
	tip->p *= 1 - danger.p;
	tip->value = lost + (1 - danger.p_lost) * (tip->value - lost);
}

/* Whatever he does, an opponent may play the ball in this very step. */
static struct tip tip_of(
	const struct situation *now, double lost, struct plan plan, struct vec step)
{
	struct tip tip = { plan, step, .p = plan.p_success, .value = plan.value };

	discount(clash_at(now, now->scene.ball), lost, &tip);
	return tip;
}

struct tip tips_rate(const struct situation *situation, int receiver, struct vec launch)
{
	return tip_of(situation, rating_worth_lost(situation, situation->scene.ball),
		rate_scattered(situation, receiver, launch), launch);
}

/* Everyone keeps his pace, and the ball lies at the passer's feet. */
static void move_on(const struct situation *now, struct situation *next)
{
	const struct actor *own = &now->scene.actors[now->passer];

	next->scene = now->scene;
	next->backdrop = now->backdrop;
	scene_launch(vec_sub(vec_add(own->pos, own->vel), now->scene.ball), &next->scene);
	next->scene.ball_vel = (struct vec){ 0, 0 };
	next->scene.offside = scene_find_offside(&next->scene);
	situation_prepare(now->fitted, UINT32_MAX, next);
}

/* Insert it among the first `count`. */
static void insert(struct candidate candidate, int count, struct candidate *list)
{
	for (; count > 0 && candidate.value > list[count - 1].value; count--)
		list[count] = list[count - 1];
	list[count] = candidate;
}

/* A receiver's later ideas are marked down, so that each gets his turn to be rated. */
static void gather(const struct sweep *sweep, struct adviser *adviser)
{
	const struct situation *situation = sweep->situation;
	uint32_t receivers = moves_lawful_receivers(situation) &
		~((uint32_t) !!sweep->before << situation->passer);
	struct ideas ideas;

	for (int place = 0; place < TEAM_PLAYERS; place++) {
		int receiver = situation_lineup(situation, place);

		if (!(receivers >> receiver & 1))
			continue;
		sweep_for(sweep, receiver, &ideas);
		for (int i = 0; i < ideas.count; i++)
			insert((struct candidate){ receiver, sweep->before, ideas.best[i].launch,
				       (ideas.best[i].promise - sweep->lost) *
					       (1 - NEXT_IDEA * i) },
				adviser->count++, adviser->candidates);
	}
}

static void gather_candidates(struct adviser *adviser)
{
	const struct situation *now = adviser->now;
	struct sweep sweep = { .situation = now, .lost = adviser->lost };

	adviser->count = 0;
	gather(&sweep, adviser);
	touch_find_set_ups(now, &adviser->set_ups);
	if (now->backdrop.is_taker || adviser->set_ups.count == 0)
		return;
	move_on(now, &adviser->next);
	sweep.situation = &adviser->next;
	sweep.before = now;
	for (int sector = 0; sector < SWEEP_SECTORS; sector++)
		sweep.limits[sector] =
			touch_limit(now, &adviser->set_ups, sweep_sector_way(now->side, sector));
	gather(&sweep, adviser);
}

static const struct situation *situation_of(
	const struct adviser *adviser, const struct candidate *candidate)
{
	return candidate->sets_up ? &adviser->next : adviser->now;
}

static void rank_by_risk(struct adviser *adviser)
{
	adviser->count = adviser->count < MOST_RATED ? adviser->count : MOST_RATED;
	for (int i = 0; i < adviser->count; i++) {
		struct candidate candidate = adviser->candidates[i];
		const struct situation *situation = situation_of(adviser, &candidate);
		struct plan plan = launch_plan(situation, kind_for(situation, candidate.receiver),
			candidate.receiver, candidate.launch);

		rating_rate(situation, &plan);
		candidate.value =
			(plan.cautious_value - adviser->lost) * (candidate.sets_up ? STILL_ON : 1);
		insert(candidate, i, adviser->candidates);
	}
}

static struct tip rate_in_full(const struct adviser *adviser, const struct candidate *candidate)
{
	const struct situation *now = adviser->now;

	if (!candidate->sets_up)
		return tips_rate(now, candidate->receiver, candidate->launch);
	struct tip tip = tip_of(now, adviser->lost,
		rate_scattered(&adviser->next, candidate->receiver, candidate->launch),
		touch_before(now, &adviser->set_ups, candidate->launch));
	struct plan touch = launch_plan(now, PLAN_HOLD, now->passer, tip.step);

	completion_imagine(now, &touch);
	double slips = 1 - touch.p_success * STILL_ON;

	tip.sets_up = true;
	discount((struct clash){ slips, slips }, adviser->lost, &tip);
	discount(clash_at(&adviser->next, vec_add(now->scene.ball, tip.step)), adviser->lost, &tip);
	return tip;
}

/* It gives way to a better tip for the same receiver, and replaces a worse one. */
static void keep_tip(const struct tip *tip, struct tips *tips)
{
	int place = 0;

	while (place < tips->count &&
		plan_receiver(&tips->list[place].plan) != plan_receiver(&tip->plan))
		place++;
	if (place < tips->count && tips->list[place].value >= tip->value)
		return;
	tips->count += place == tips->count && tips->count < TIPS_MOST;
	for (; place > 0 && tip->value > tips->list[place - 1].value; place--)
		tips->list[place] = tips->list[place - 1];
	tips->list[place] = *tip;
}

static void keep_finalists(const struct adviser *adviser, struct tips *tips)
{
	int taken[MATCH_PLAYERS] = { 0 };

	for (int i = 0, finalists = 0; i < adviser->count && finalists < FINALISTS; i++) {
		if (taken[adviser->candidates[i].receiver]++ >= FINALISTS_EACH)
			continue;
		struct tip tip = rate_in_full(adviser, &adviser->candidates[i]);

		keep_tip(&tip, tips);
		finalists++;
	}
}

/* Make a quick pass a one-two, if a run gives the wall a return that is worth having. */
static void add_run(struct wall_search *search, struct tip *tip)
{
	const struct situation *situation = search->situation;
	const struct move give = { .leg = tip->plan.legs[0], .room = MOVE_AMPLE };

	if (give.leg.kind != LEG_PASS || tip->sets_up || give.leg.steps > SLOWEST_GIVE ||
		situation->scene.actors[situation->passer].goalie)
		return;
	struct plan plan = walls_try_give(search, &give);

	if (!plan_exists(&plan) || plan_p_return(&plan) < LEAST_RETURN ||
		plan.worth < tip->plan.worth)
		return;
	double returned = search->lost + plan_p_return(&plan) * (plan.worth - search->lost);

	/* The wall chooses again when he has the ball, so the run can only add to the pass. */
	tip->value += RETURN_SHARE * tip->p * fmax(returned - tip->plan.worth, 0);
	plan.legs[0].p = tip->p;
	tip->p *= plan_p_return(&plan);
	tip->plan = plan;
}

static void add_runs(const struct situation *situation, struct tips *tips)
{
	const struct onetwo_options options = ONETWO_DEFAULT_OPTIONS;
	struct tips plain = *tips;
	struct wall_search search;

	walls_open(situation, &options, &search);
	tips->count = 0;
	for (int i = 0; i < plain.count; i++) {
		if (i < WALLS_TRIED)
			add_run(&search, &plain.list[i]);
		keep_tip(&plain.list[i], tips);
	}
}

void tips_find(const struct situation *situation, struct tips *tips)
{
	struct plan shot = kicks_best_for(situation, NOBODY);
	struct adviser adviser;

	adviser.now = situation;
	adviser.lost = rating_worth_lost(situation, situation->scene.ball);
	tips->count = 0;
	if (plan_exists(&shot)) {
		struct tip tip = tip_of(situation, adviser.lost, shot, leg_launch(shot.legs));

		keep_tip(&tip, tips);
	}
	gather_candidates(&adviser);
	rank_by_risk(&adviser);
	keep_finalists(&adviser, tips);
	add_runs(situation, tips);
}

/* A keeper in his box may catch the ball, which is not for us to weigh. */
bool tips_are_worth_following(const struct situation *situation, const struct tips *tips)
{
	const struct scene *scene = &situation->scene;
	const struct tip *best = tips->list;

	if (tips->count == 0)
		return false;
	/* The scene's worth allows little for a clash, which would meet any other kick too. */
	double value = best->plan.kind == PLAN_SHOT ? best->plan.value : best->value;

	return value > fmin(situation->worth, SUREST_SCENE) + WORTH_A_CHANGE &&
		!(scene->actors[situation->passer].goalie &&
			pitch_in_own_box(situation->side, scene->ball));
}
