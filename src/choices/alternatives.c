#include "choices/alternatives.h"

#include "rating/rating.h"

enum { RATED = 3 /* of the kicks that look best */, SHOT_AIMS = 3 /* to each side */ };

static const double LONGEST_WAY = 36;    /* metres to a team-mate */
static const double SHOOTING_RANGE = 24; /* metres from the goal's centre */
static const double INSIDE_POST = 1;     /* metres */
static const double GLOVES = 0.3;        /* metres by which a catch outreaches a kick */
static const double SLOWEST_SHOT = 2.5;  /* metres per cycle */

/* The cosine between two kicks that are one choice. */
static const double SAME_PASS = 0.97, SAME_CARRY = 0.7;

static const double LEAST_ROOM = -0.5; /* metres */

/* Metres towards the goal and across, the furthest first: from a team-mate, and from the ball. */
static const struct vec LEADS[] = { { 11, 0 }, { 9, 6 }, { 9, -6 }, { 6.5, 0 }, { 4.5, 4.5 },
	{ 4.5, -4.5 }, { 3, 0 }, { 1, 3 }, { 1, -3 }, { 0, 0 } };
static const struct vec CARRIES[] = { { 8, 0 }, { 6, 5 }, { 6, -5 }, { 4, 0 }, { 3, 3 }, { 3, -3 },
	{ 0.5, 4 }, { 0.5, -4 } };

struct candidate {
	struct move move;
	double ceiling; /* its value if it were certain, and the opponents stood still */
	double promise; /* the same with its rough chance */
};

struct shortlist {
	const struct situation *situation;
	const struct plan *did;
	double bar;
	double lost; /* the value of losing the ball here */
	struct candidate best[RATED + 1];
	int count;
};

static enum plan_kind kind_of(const struct move *move)
{
	return move->leg.kind == LEG_CARRY ? PLAN_CARRY : plan_kind_of_pass(move->run);
}

/* The same idea with another aim is a matter of skill. So is a pass that is met sooner or later. */
static bool is_what_he_did(const struct plan *did, const struct move *move)
{
	const struct leg *real = &did->legs[0];

	if (real->kind != move->leg.kind || did->kind == PLAN_HOLD)
		return false;
	if (real->kind == LEG_PASS && did->kind == kind_of(move) &&
		real->receiver == move->leg.receiver)
		return true;
	return vec_dot(vec_unit(vec_sub(real->to, real->from)),
		       vec_unit(vec_sub(move->leg.to, move->leg.from))) >
		(real->kind == LEG_PASS ? SAME_PASS : SAME_CARRY);
}

/* One candidate for each receiver, so that the few that are rated differ. */
static void try_receiver(struct shortlist *list, int receiver, struct vec origin,
	const struct vec *offsets, int count)
{
	const struct situation *situation = list->situation;
	struct candidate best = { .promise = -INFINITY };
	struct vec way = moves_way_to_goal(situation, origin);
	double least =
		list->count == RATED ? fmax(list->bar, list->best[RATED - 1].promise) : list->bar;
	struct move move;

	if (rating_ceiling(situation,
		    vec_step(origin, way,
			    fmin(offsets[0].x, goal_distance(situation->side, origin)))) <= least)
		return;
	for (const struct vec *offset = offsets; offset < offsets + count; offset++) {
		if (!moves_kick(situation, receiver, moves_point(origin, way, *offset), 0, &move) ||
			is_what_he_did(list->did, &move) ||
			!moves_has_room(situation, &situation->defence, LEAST_ROOM, &move))
			continue;
		double ceiling = rating_ceiling(situation, move.leg.to);
		double promise = list->lost + moves_rough_chance(&move) * (ceiling - list->lost);

		if (ceiling > list->bar && promise > best.promise)
			best = (struct candidate){ move, ceiling, promise };
	}
	if (best.promise == -INFINITY)
		return;
	int place = list->count;

	for (; place > 0 && best.promise > list->best[place - 1].promise; place--)
		list->best[place] = list->best[place - 1];
	list->best[place] = best;
	list->count += list->count < RATED;
}

/* As hard as he can, at a point on the goal line. False if that is too slow. */
static bool aim_shot(const struct situation *situation, double y, struct leg *leg)
{
	struct vec to = pitch_view(situation->side, (struct vec){ PITCH_HALF_LENGTH, y });

	*leg = (struct leg){ .kind = LEG_SHOT,
		.receiver = NOBODY,
		.from = situation->shown->ball,
		.to = to,
		.speed = leg_kick_limit(situation, to) };
	/* Only the steps before it crosses the line are an opponent's. */
	while (leg->steps < LONGEST_PASS &&
		leg->speed * situation->physics->roll[leg->steps + 1] < vec_distance(leg->from, to))
		leg->steps++;
	return leg->speed >= SLOWEST_SHOT && leg->steps < LONGEST_PASS;
}

/* xG knows only the shots that players chose to take. So nobody may be able to get to this one. */
static struct plan find_shot(const struct situation *situation)
{
	double widest = situation->physics->goal_width / 2 - INSIDE_POST;
	double most_room = GLOVES;
	struct plan plan = { 0 };
	struct move move;

	if (goal_distance(situation->side, situation->shown->ball) > SHOOTING_RANGE)
		return plan;
	for (int aim = -SHOT_AIMS; aim <= SHOT_AIMS; aim++)
		if (aim_shot(situation, widest * aim / SHOT_AIMS, &move.leg) &&
			moves_has_room(situation, &situation->defence, most_room, &move)) {
			most_room = move.room;
			plan = plan_of_leg(PLAN_SHOT, move.leg);
		}
	if (plan_exists(&plan))
		rating_rate(situation, &plan);
	return plan;
}

struct plan alternatives_best(
	const struct situation *situation, const struct plan *did, double bar, double min_success)
{
	struct shortlist list = { .situation = situation,
		.did = did,
		.bar = bar,
		.lost = rating_worth_lost(situation, situation->shown->ball) };
	struct vec ball = situation->shown->ball;
	struct plan best = { .cautious_value = bar };
	struct plan shot = did->kind == PLAN_SHOT ? best : find_shot(situation);

	if (shot.p_success >= min_success && shot.cautious_value > bar)
		best = shot;
	try_receiver(&list, situation->passer, ball, CARRIES, COUNT_OF(CARRIES));
	EACH_PLAYER (mate, situation->mates & ~situation->offside) {
		struct vec feet = situation_sprint(situation, mate)->start;

		if (vec_distance(feet, ball) <= LONGEST_WAY)
			try_receiver(&list, mate, feet, LEADS, COUNT_OF(LEADS));
	}
	for (const struct candidate *each = list.best; each < list.best + list.count; each++) {
		struct plan plan = plan_of_leg(kind_of(&each->move), each->move.leg);

		if (each->ceiling <= best.cautious_value)
			continue;
		rating_rate(situation, &plan);
		if (plan.cautious_p >= min_success && plan.cautious_value > best.cautious_value)
			best = plan;
	}
	return best;
}
