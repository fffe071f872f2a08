#include "choices/moves.h"

static const double SHORTEST_PASS = 3;  /* metres */
static const double TOUCHLINE_ROOM = 1; /* metres between a pass's end and the pitch's */
static const double OFFSIDE_ROOM = 0.5; /* metres that the runner keeps from the line */
static const double MEETING_REACH =
	0.5;                            /* of the kickable area; the rest is for the ball's noise */
static const double BLOCKING_RANGE = 2; /* metres; further on, a runner can swerve */
static const double TACKLE_ROOM = 0.8;  /* of tackle_dist; nearer, the wall cannot take a touch */

static const int SPARE_STEPS = 1; /* that the runner keeps in hand for a return that strays */

/* A lane's room, in metres. Between the two, only the predictor can tell. */
static const double CLOSED_ROOM = -1;
static const double FIRM_ROOM = 0.7;

/* 160 degrees between give and run; the ball would only come back along the same line. */
static const double COS_STRAIGHT_BACK = -0.94;
static const int QUICK_GIVE = 9; /* steps; after a longer one, nobody knows where they stand */

/* A give appeals by its room, up to a point, and a long lead asks more of the wall. */
static const double ENOUGH_ROOM = 1.5; /* metres */
static const double LEAD_COST = 0.1;   /* metres of room for each metre of lead */

struct aim {
	struct vec lead; /* where the wall gets the give: metres from him, towards the goal and
			    across */
	int softer;      /* steps more than the quickest pass; they give the runner time */
};

static const struct aim AIMS[] = { { { 0, 0 }, 0 }, { { 0, 0 }, 2 }, { { 2.5, 0 }, 0 },
	{ { 0, 2.5 }, 0 }, { { 0, -2.5 }, 0 }, { { -2.5, 0 }, 0 }, { { 6, 0 }, 0 },
	{ { 3, 4.5 }, 0 }, { { 3, -4.5 }, 0 } };

/* The runs: cosine and sine of 0, 20, 40 and 60 degrees from the way to the goal, and metres. */
static const struct vec BEARINGS[] = { { 1, 0 }, { 0.9397, 0.3420 }, { 0.9397, -0.3420 },
	{ 0.7660, 0.6428 }, { 0.7660, -0.6428 }, { 0.5, 0.8660 }, { 0.5, -0.8660 } };
static const double RUN_LENGTHS[] = { 16, 12, 9, 6.5, 4.5 };
/* Cycles from the wall's first touch to the return. */
static const int HOLDS[MOVES_HOLDS] = { 0, 1, 3, 6 };

_Static_assert(COUNT_OF(BEARINGS) * COUNT_OF(RUN_LENGTHS) == MOVES_TARGETS, "one for each run");

void moves_note(const struct moves *moves, enum obstacle obstacle, int opponent)
{
	struct search_notes *notes = moves->notes;

	if (obstacle > notes->obstacle)
		*notes = (struct search_notes){ obstacle, { 0 }, notes->lanes, notes->predictions };
	if (obstacle == notes->obstacle && opponent != NOBODY)
		notes->spoiled[opponent]++;
}

static struct vec way_to_goal(enum side side, struct vec from)
{
	return vec_unit(vec_sub(pitch_view(side, PITCH_GOAL), from));
}

/* `offset` from `origin`, in axes whose x is the unit vector `way`. */
static struct vec displaced(struct vec origin, struct vec way, struct vec offset)
{
	return vec_step(vec_step(origin, way, offset.x), (struct vec){ -way.y, way.x }, offset.y);
}

int moves_targets(enum side side, struct vec ball, struct vec targets[MOVES_TARGETS])
{
	struct vec way = way_to_goal(side, ball);
	int count = 0;

	for (int length = 0; length < COUNT_OF(RUN_LENGTHS); length++)
		for (int bearing = 0; bearing < COUNT_OF(BEARINGS); bearing++) {
			targets[count] = displaced(
				ball, way, vec_scale(BEARINGS[bearing], RUN_LENGTHS[length]));
			double x = pitch_view(side, targets[count]).x;

			/* Short of the box, a run must go upfield as well as towards the goal. */
			count += pitch_contains(targets[count], -TOUCHLINE_ROOM) &&
				(x > pitch_view(side, ball).x || x > PITCH_BOX_X);
		}
	return count;
}

/* Nobody can set off in the give's own step. */
bool moves_run(const struct situation *situation, int player, struct vec target, struct run *run)
{
	const struct physics *physics = situation->now.physics;
	const struct actor *actor = &situation->now.actors[player];

	return run_towards(physics, actor, &situation->sprints[player], 1, target,
		MEETING_REACH * physics_kickable(physics, actor->type), run);
}

bool moves_is_blocked(const struct situation *situation, const struct run *run)
{
	EACH_PLAYER (i, situation->opponents) {
		const struct actor *actor = &situation->now.actors[i];
		struct vec offset =
			vec_sub(actor->pos, situation->now.actors[situation->passer].pos);
		double ahead = vec_dot(offset, run->way);

		if (ahead > 0 && ahead < BLOCKING_RANGE &&
			fabs(vec_cross(offset, run->way)) < 2 * actor->type->player_size)
			return true;
	}
	return false;
}

static struct lane measure(const struct moves *moves, const struct scene *scene,
	const struct leg *leg, double least_room)
{
	moves->notes->lanes++;
	return leg_lane(moves->situation, scene, leg, least_room, moves->thorough);
}

/* Timed so that the wall can be there, in at most `most_steps`. */
static bool aim_give(const struct situation *situation, int wall, struct vec target, int softer,
	int most_steps, struct leg *leg)
{
	struct vec ball = situation->now.ball;
	struct run run;

	if (!pitch_contains(target, -TOUCHLINE_ROOM) ||
		vec_distance_squared(ball, target) < SHORTEST_PASS * SHORTEST_PASS)
		return false;
	if (!leg_aim(situation, ball, target, leg_give_limit(situation, target), 1, leg) ||
		leg->steps + softer > most_steps || !moves_run(situation, wall, target, &run))
		return false;
	int steps = softer + (leg->steps > run_arrival(&run) ? leg->steps : run_arrival(&run));

	return steps <= most_steps && leg_aim(situation, ball, target, INFINITY, steps, leg);
}

static bool find_give(const struct moves *moves, int wall, const struct aim *aim, bool only_firm,
	struct give *give)
{
	const struct situation *situation = moves->situation;
	struct vec feet = situation->kicked.actors[wall].pos;
	struct vec target = displaced(feet, way_to_goal(situation->side, feet), aim->lead);
	double least_room = only_firm ? FIRM_ROOM : CLOSED_ROOM;

	if (!aim_give(situation, wall, target, aim->softer, only_firm ? QUICK_GIVE : LONGEST_PASS,
		    &give->leg)) {
		moves_note(moves, OBSTACLE_WEAK_KICK, NOBODY);
		return false;
	}
	give->wall = wall;
	give->lane = measure(moves, &situation->kicked, &give->leg, least_room);
	give->firm = give->lane.room > FIRM_ROOM && give->leg.steps <= QUICK_GIVE;
	give->appeal = clamp(give->lane.room, CLOSED_ROOM, ENOUGH_ROOM) -
		LEAD_COST * vec_length(aim->lead);
	if (give->lane.room <= least_room)
		moves_note(moves, OBSTACLE_GIVE_CLOSED, give->lane.nearest);
	return give->lane.room > least_room;
}

static bool is_better(const struct give *give, const struct give *other)
{
	return give->firm != other->firm ? give->firm : give->appeal > other->appeal;
}

int moves_gives(const struct moves *moves, int wall, bool only_firm, struct give gives[MOVES_GIVES])
{
	int count = 0;

	for (int i = 0; i < COUNT_OF(AIMS); i++) {
		struct give give;
		int place = count;

		if (!find_give(moves, wall, &AIMS[i], only_firm, &give))
			continue;
		for (; place > 0 && is_better(&give, &gives[place - 1]); place--)
			if (place < MOVES_GIVES)
				gives[place] = gives[place - 1];
		if (place < MOVES_GIVES)
			gives[place] = give;
		count += count < MOVES_GIVES;
	}
	return count;
}

/* NULL if the wall is closed down before he has had the ball that long. */
static struct release *release_after(const struct moves *moves, const struct give *give, int hold,
	enum defence defence, struct releases *releases)
{
	struct release *all = defence == DEFENCE_USUAL ? releases->usual : releases->pressing;
	int *count = defence == DEFENCE_USUAL ? &releases->usual_count : &releases->pressing_count;

	if (hold == MOVES_HOLDS || HOLDS[hold] > moves->max_wall_cycles)
		return NULL;
	for (; *count <= hold; ++*count)
		situation_move_on(moves->situation, give->wall, &give->leg, HOLDS[*count], defence,
			&all[*count]);
	return hold == 0 ||
			all[hold].presser_room >=
				TACKLE_ROOM * moves->situation->now.physics->tackle_dist
		? &all[hold]
		: NULL;
}

/* Delay the start until he is onside at the release. False if even standing still is offside. */
static bool time_run(enum side side, const struct release *release, struct run *run)
{
	while (pitch_view(side, run_position(run, release->step)).x >
		release->offside_line - OFFSIDE_ROOM) {
		if (run->first_dash >= release->step)
			return false;
		run->first_dash++;
	}
	return true;
}

/* Time the delivery's run for this release, aim the return at it, and see if that has `least_room`.
 */
static bool deliver(const struct moves *moves, const struct give *give, struct release *release,
	double least_room, struct delivery *delivery)
{
	const struct situation *situation = moves->situation;
	struct run *run = &delivery->run;
	struct vec from = give->leg.to;

	if (!time_run(situation->side, release, run)) {
		moves_note(moves, OBSTACLE_RUNNER_OFFSIDE, NOBODY);
		return false;
	}
	if (vec_distance_squared(from, run->target) < SHORTEST_PASS * SHORTEST_PASS ||
		!leg_aim(situation, from, run->target, leg_return_limit(release, from, run->target),
			run_arrival(run) + SPARE_STEPS - release->step, &delivery->back)) {
		moves_note(moves, OBSTACLE_NO_RETURN, NOBODY);
		return false;
	}
	delivery->release = release;
	delivery->lane = measure(moves, &release->kicked, &delivery->back, least_room);
	if (delivery->lane.room <= least_room)
		moves_note(moves, OBSTACLE_RETURN_CLOSED, delivery->lane.nearest);
	return delivery->lane.room > least_room;
}

bool moves_firm_return(const struct moves *moves, const struct give *give, const struct run *run,
	struct releases *releases, struct delivery *best)
{
	double most_room = FIRM_ROOM;
	struct release *pressing;

	if (vec_dot(vec_unit(vec_sub(give->leg.to, give->leg.from)), run->way) < COS_STRAIGHT_BACK)
		return false;
	for (int hold = 0;
		(pressing = release_after(moves, give, hold, DEFENCE_PRESSING, releases)); hold++) {
		struct delivery delivery = { .run = *run };

		if (!deliver(moves, give, pressing, most_room, &delivery))
			continue;
		struct release *usual = release_after(moves, give, hold, DEFENCE_USUAL, releases);
		double room = delivery.lane.room;

		if (usual && deliver(moves, give, usual, most_room, &delivery)) {
			most_room = fmin(room, delivery.lane.room);
			*best = delivery;
		}
	}
	return most_room > FIRM_ROOM;
}

bool moves_any_return(const struct moves *moves, const struct give *give, const struct run *run,
	struct releases *releases, struct delivery *best)
{
	double most_room = CLOSED_ROOM;
	struct release *usual;

	for (int hold = 0; (usual = release_after(moves, give, hold, DEFENCE_USUAL, releases));
		hold++) {
		struct delivery delivery = { .run = *run };

		if (deliver(moves, give, usual, most_room, &delivery)) {
			most_room = delivery.lane.room;
			*best = delivery;
		}
	}
	return most_room > CLOSED_ROOM;
}
