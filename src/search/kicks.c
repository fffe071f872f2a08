#include "search/kicks.h"

#include "rating/proposal.h"
#include "rating/rating.h"

enum { RATED = 3 /* of the kicks that look best */, SHOT_AIMS = 6 /* to each side */ };

static const double LONGEST_WAY = 36;    /* metres to a team-mate */
static const double SHOOTING_RANGE = 24; /* metres from the goal's centre */
static const double INSIDE_POST = 1;     /* metres */
static const double SHOT_SCATTER = 0.05; /* radians by which the server's noise turns a shot */
static const double GLOVES = 0.3;        /* metres by which a catch outreaches a kick */
static const double SLOWEST_SHOT = 2.5;  /* metres per cycle */

static const double LEAST_ROOM = -0.5; /* metres */
static const double STEP_RISK = 0.03;
static const double SAFE_ENOUGH = 0.7; /* below this chance, a safer kick for him is rated too */

/* Metres towards the goal and across, the furthest first: from a team-mate, and from the ball. */
static const struct vec LEADS[] = { { 11, 0 }, { 9, 6 }, { 9, -6 }, { 6.5, 0 }, { 4.5, 4.5 },
	{ 4.5, -4.5 }, { 3, 0 }, { 1, 3 }, { 1, -3 }, { 0, 0 } };
static const struct vec CARRIES[] = { { 8, 0 }, { 6, 5 }, { 6, -5 }, { 4, 0 }, { 3, 3 }, { 3, -3 },
	{ 0.5, 4 }, { 0.5, -4 } };

struct option {
	enum plan_kind kind; /* PLAN_NONE if there is none */
	struct leg leg;
	double ceiling; /* its value if it were certain, and the opponents stood still */
};

/* Of the kicks for one receiver. */
struct candidate {
	struct option boldest, safest;
	double promise; /* the first's ceiling with its rough chance */
	double safety;  /* the second's rough chance, less for each step that it takes */
};

struct shortlist {
	const struct situation *situation;
	const struct kick_request *request;
	double lost; /* the value of losing the ball here */
	struct candidate best[RATED + 1];
	int count;
};

static void try_point(
	const struct shortlist *list, int receiver, struct vec to, struct candidate *best)
{
	const struct situation *situation = list->situation;
	struct move move;

	if (moves_is_hopeless(situation, receiver, to, LEAST_ROOM) ||
		!moves_kick(situation, receiver, to, 0, &move))
		return;
	enum plan_kind kind = move.leg.kind == LEG_CARRY ? PLAN_CARRY : plan_kind_of_pass(move.run);

	if ((list->request->allows &&
		    !list->request->allows(list->request->context, kind, &move.leg)) ||
		!moves_has_room(situation, &situation->defence, LEAST_ROOM, &move))
		return;
	double ceiling = rating_ceiling(situation, move.leg.to);
	double promise = list->lost + moves_rough_chance(&move) * (ceiling - list->lost);
	double safety = moves_rough_chance(&move) - STEP_RISK * move.leg.steps;

	if (ceiling <= list->request->demand.value)
		return;
	if (promise > best->promise) {
		best->boldest = (struct option){ kind, move.leg, ceiling };
		best->promise = promise;
	}
	if (safety > best->safety) {
		best->safest = (struct option){ kind, move.leg, ceiling };
		best->safety = safety;
	}
}

/* None unless a kick for him could be worth more than `least`. */
static struct candidate find_candidate(const struct shortlist *list, int receiver, double least)
{
	const struct situation *situation = list->situation;
	const struct leg *real = list->request->also;
	bool carry = receiver == situation->passer;
	struct vec origin =
		carry ? situation->scene.ball : situation_sprint(situation, receiver)->start;
	const struct vec *offsets = carry ? CARRIES : LEADS;
	int count = carry ? COUNT_OF(CARRIES) : COUNT_OF(LEADS);
	struct vec way = moves_way_to_goal(situation, origin);
	struct candidate best = { .promise = -INFINITY, .safety = -INFINITY };

	if (real && receiver == real->receiver)
		try_point(list, receiver, real->to, &best);
	if (vec_distance(origin, situation->scene.ball) > LONGEST_WAY ||
		rating_ceiling(situation,
			vec_step(origin, way,
				fmin(offsets[0].x, goal_distance(situation->side, origin)))) <=
			least)
		return best;
	for (int i = 0; i < count; i++)
		try_point(list, receiver, moves_point(origin, way, offsets[i]), &best);
	return best;
}

/* One candidate for each receiver, so that the few that are rated differ. */
static void fill_shortlist(struct shortlist *list, uint32_t receivers)
{
	for (int i = 0; i < TEAM_PLAYERS; i++) {
		int receiver = situation_lineup(list->situation, i);

		if (!(receivers >> receiver & 1))
			continue;
		struct candidate candidate = find_candidate(list, receiver,
			list->count == RATED
				? fmax(list->request->demand.value, list->best[RATED - 1].promise)
				: list->request->demand.value);
		int place = list->count;

		if (candidate.boldest.kind == PLAN_NONE)
			continue;
		for (; place > 0 && candidate.promise > list->best[place - 1].promise; place--)
			list->best[place] = list->best[place - 1];
		list->best[place] = candidate;
		list->count += list->count < RATED;
	}
}

/* Rate it if it may be the best so far, and keep it if it is. Returns whether it proved risky. */
static bool try_option(const struct shortlist *list, const struct option *option, struct plan *best)
{
	double bar = plan_exists(best) ? best->cautious_value : list->request->demand.value;

	if (option->kind == PLAN_NONE || option->ceiling <= bar)
		return false;
	struct plan plan = plan_of_leg(option->kind, option->leg);

	rating_rate(list->situation, &plan);
	if (!list->request->are_meant)
		proposal_correct(list->situation, &plan);
	if (plan.cautious_p >= list->request->demand.p && plan.cautious_value > bar)
		*best = plan;
	return plan.cautious_p < fmax(SAFE_ENOUGH, list->request->demand.p);
}

static void consider(
	const struct shortlist *list, const struct candidate *candidate, struct plan *best)
{
	if (try_option(list, &candidate->boldest, best) &&
		vec_distance_squared(candidate->safest.leg.to, candidate->boldest.leg.to) > 0)
		try_option(list, &candidate->safest, best);
}

/* As hard as he can, at a point on the goal line. False if that is too slow. */
static bool aim_shot(const struct situation *situation, double y, struct leg *leg)
{
	struct vec to = pitch_view(situation->side, (struct vec){ PITCH_HALF_LENGTH, y });

	*leg = (struct leg){ .kind = LEG_SHOT,
		.receiver = NOBODY,
		.from = situation->scene.ball,
		.to = to,
		.speed = leg_kick_limit(situation, to) };
	/* Only the steps before it crosses the line are an opponent's. */
	while (leg->steps < LONGEST_PASS &&
		leg->speed * situation->physics->roll[leg->steps + 1] < vec_distance(leg->from, to))
		leg->steps++;
	return leg->speed >= SLOWEST_SHOT && leg->steps < LONGEST_PASS;
}

static bool allows_for_noise(const struct situation *situation, const struct leg *shot)
{
	struct vec way = vec_unit(vec_sub(shot->to, shot->from));
	struct vec post = { shot->to.x, copysign(situation->physics->goal_width / 2, shot->to.y) };

	return fabs(vec_cross(way, vec_unit(vec_sub(post, shot->from)))) >= SHOT_SCATTER;
}

/* xG knows only the shots that players chose to take. So nobody may be able to get to this one. */
static struct candidate find_shot(const struct situation *situation)
{
	double widest = situation->physics->goal_width / 2 - INSIDE_POST;
	double most_room = GLOVES;
	struct candidate shot = { 0 };
	struct move move;

	if (goal_distance(situation->side, situation->scene.ball) > SHOOTING_RANGE ||
		situation->backdrop.indirect)
		return shot;
	for (int aim = -SHOT_AIMS; aim <= SHOT_AIMS; aim++)
		if (aim_shot(situation, widest * aim / SHOT_AIMS, &move.leg) &&
			allows_for_noise(situation, &move.leg) &&
			moves_has_room(situation, &situation->defence, most_room, &move)) {
			most_room = move.room;
			shot.boldest = (struct option){ PLAN_SHOT, move.leg, 1 };
		}
	return shot;
}

void kicks_improve(
	const struct situation *situation, const struct kick_request *request, struct plan *best)
{
	struct shortlist list = { .situation = situation,
		.request = request,
		.lost = rating_worth_lost(situation, situation->scene.ball) };

	if (request->shots) {
		struct candidate shot = find_shot(situation);

		consider(&list, &shot, best);
	}
	fill_shortlist(&list, request->receivers & moves_lawful_receivers(situation));
	for (int i = 0; i < list.count; i++)
		consider(&list, &list.best[i], best);
}

struct plan kicks_best_for(const struct situation *situation, int receiver)
{
	struct plan best = { 0 };

	kicks_improve(situation,
		&(struct kick_request){ .receivers = receiver == NOBODY ? 0 : 1U << receiver,
			.shots = receiver == NOBODY,
			.demand = { -INFINITY, 0 } },
		&best);
	return best;
}
