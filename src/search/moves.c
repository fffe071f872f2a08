#include "search/moves.h"

#include "game/crossing.h"
#include "predict/reach.h"

/* Metres. */
static const double SHORTEST_LEG = 3;
static const double TOUCHLINE_ROOM = 1; /* between a leg's end and the pitch's */
static const double GOALMOUTH = 11;     /* from his own goal's centre */
static const double BEATEN_RANGE = 6;   /* from the run; further off he was not in the way */
static const double BEATEN_BY = 1.5;    /* further from the goal than the run's end */
static const double MARKING_RANGE = 2;  /* the same as BEATEN_RANGE, at the start of the run */

uint32_t moves_lawful_receivers(const struct situation *situation)
{
	return (situation->mates & ~situation->scene.offside) |
		(uint32_t)!situation->backdrop.is_taker << situation->passer;
}

bool moves_may_end(struct vec from, struct vec to)
{
	return pitch_contains(to, -TOUCHLINE_ROOM) &&
		vec_distance_squared(from, to) >= SHORTEST_LEG * SHORTEST_LEG;
}

/* Whether an opponent gets to a point in so many steps, with `spare` metres in hand. */
LANE_KERNEL static bool is_covered(
	const struct situation *situation, struct vec point, float steps, float spare)
{
	const struct defence *defence = &situation->defence;
	const struct opponents *opponents = &situation->opponents;
	int covered = 0;

#pragma omp simd reduction(| : covered)
	for (int slot = 0; slot < SQUAD_SLOTS; slot++) {
		float x = defence->pos.x[slot] + LEG_CARRIED * defence->motion.x[slot] -
			(float)point.x;
		float y = defence->pos.y[slot] + LEG_CARRIED * defence->motion.y[slot] -
			(float)point.y;
		float range = lane_max(
			reach_range(opponents->reach[slot], opponents->pace[slot],
				steps - lane_max(LEG_LOST_STEPS, opponents->frozen[slot])) -
				spare,
			0);

		covered |= x * x + y * y < range * range;
	}
	return covered;
}

bool moves_is_hopeless(const struct situation *situation, int receiver, struct vec to, double least)
{
	const struct physics *physics = situation->physics;
	const struct sprint *sprint = situation_sprint(situation, receiver);
	double length = vec_distance(situation->scene.ball, to);
	/* The ball slows down evenly along its way. */
	double pace = physics->ball_speed_max - length * (1 - physics->ball_decay) / 2;
	double run = (vec_distance(sprint->start, to) - sprint->reach) /
		situation->scene.actors[receiver].type->player_speed_max;

	return is_covered(situation, pitch_view(situation->side, to),
		(float)fmax(length / fmax(pace, 1) - 0.5, run > 0 ? run + sprint->delay : 0),
		(float)-least);
}

/* No coach asks for a ball that goes in, or stops in the goalmouth, if its receiver misses it. */
static bool risks_own_goal(const struct situation *situation, const struct leg *leg)
{
	enum side other = side_other(situation->side);

	if (pitch_view(other, leg->to).x < PITCH_FINAL_THIRD_X)
		return false;
	struct vec launch = leg_launch(leg);

	return crossing_is_on_target(kick_crossing(situation->physics, other, leg->from, launch)) ||
		goal_distance(other, leg->to) < GOALMOUTH;
}

bool moves_kick(const struct situation *situation, int receiver, struct vec to, int softer,
	struct move *move)
{
	return moves_kick_within(
		situation, receiver, to, leg_kick_limit(situation, to), softer, move);
}

bool moves_kick_within(const struct situation *situation, int receiver, struct vec to, double limit,
	int softer, struct move *move)
{
	struct leg *leg = &move->leg;

	*leg = (struct leg){ .kind = receiver == situation->passer ? LEG_CARRY : LEG_PASS,
		.receiver = receiver,
		.from = situation->scene.ball,
		.to = to };
	if (!(leg->kind == LEG_CARRY ? pitch_contains(to, -TOUCHLINE_ROOM)
				     : moves_may_end(leg->from, to)) ||
		!leg_aim(situation->physics, limit, 1, leg))
		return false;
	struct sprint_run run = situation_run(situation, receiver, to);
	int steps = softer + (leg->steps > run_arrival(&run) ? leg->steps : run_arrival(&run));

	move->run = run.length;
	return (steps == leg->steps || leg_aim(situation->physics, INFINITY, steps, leg)) &&
		!risks_own_goal(situation, leg);
}

bool moves_has_room(const struct situation *situation, const struct defence *defence, double least,
	struct move *move)
{
	float margins[SQUAD_SLOTS];
	float most = leg_margins(situation, defence, &move->leg, (float)-least, margins);
	int slot = 0;

	move->room = -most;
	if (move->room > least)
		return true;
	while (slot < TEAM_PLAYERS - 1 && margins[slot] != most)
		slot++;
	move->leg.spoiler = player_index(side_other(situation->side), slot + 1);
	return false;
}

LANE_KERNEL static uint32_t find_beaten(
	const struct squad *opponents, struct vec from, struct vec to)
{
	struct vec way = vec_unit(vec_sub(to, from));
	float before = (float)vec_distance(from, PITCH_GOAL);
	float after = (float)(vec_distance(to, PITCH_GOAL) + BEATEN_BY);
	float length = (float)vec_distance(from, to);
	uint32_t slots = 0;

#pragma omp simd reduction(| : slots)
	for (int slot = 0; slot < SQUAD_SLOTS; slot++) {
		float x = opponents->x[slot] - (float)from.x,
		      y = opponents->y[slot] - (float)from.y;
		float depth = lane_length(
			opponents->x[slot] - (float)PITCH_HALF_LENGTH, opponents->y[slot]);
		float along = (float)way.x * x + (float)way.y * y;
		float aside = lane_length(
			along - lane_clamp(along, 0, length), (float)way.x * y - (float)way.y * x);
		/* One who is level with the ball is in the way only if he is close. */
		float range = lane_min((float)BEATEN_RANGE, (float)MARKING_RANGE + 2 * along);

		slots |= (uint32_t)((depth < before) & (depth > after) & (aside <= range)) << slot;
	}
	return slots;
}

uint32_t moves_taken_out(
	const struct squad *opponents, enum side side, struct vec from, struct vec to)
{
	return find_beaten(opponents, pitch_view(side, from), pitch_view(side, to))
		<< player_index(side_other(side), 1);
}
