#include "search/walls.h"

#include "rating/rating.h"

enum { GIVES = 2 /* to each wall, for which returns are tried */ };

/* Metres. */
static const double LONGEST_GIVE = 30, SHORT_GIVE = 20; /* the second in a strict search */
static const double NEAREST_WALL = 3;                   /* any nearer, the two share one marker */
static const double OFFSIDE_ROOM = 0.5;                 /* that the runner keeps from the line */
static const double BLOCKING_RANGE = 2;                 /* further on, a runner can swerve */
static const double SPARE_ROOM = 0.1; /* that a strict search asks of both passes */
static const double HOPELESS = -2.5;  /* of room; 1 return in 50 that opens up starts with less */
static const double STEP_COST = 0.1;  /* of room, for each step that a give takes */
static const double SHIELDING =
	1.5; /* of room that the wall gains by keeping the ball on his far side */

static const double FADING_STEPS = 25;  /* a release this late promises half as much */
static const double LEAST_PRIZE = 1e-4; /* goals */
static const double WELL_SHORT = 0.9;
static const double SUREST = 0.85; /* next to no one-two is surer, on a cautious view */

/* The cosine of 35 degrees between give and run. With less, the ball goes round nobody. */
static const double ALONG_THE_RUN = 0.82;

static const int QUICK_GIVE = 10; /* steps, in a strict search; after more, the forecast is vague */
static const int SPARE_STEPS = 1; /* that the runner keeps in hand for a return that strays */

/* Where the wall gets the give. */
static const struct aim {
	struct vec lead; /* metres from him: towards the goal, and across */
	int softer;      /* steps more than the quickest pass; they give the runner time */
} AIMS[] = { { { 0, 0 }, 0 }, { { 0, 0 }, 2 }, { { 2.5, 0 }, 0 }, { { 0, 2.5 }, 0 },
	{ { 0, -2.5 }, 0 }, { { -2.5, 0 }, 0 }, { { 6, 0 }, 0 }, { { 3, 4.5 }, 0 },
	{ { 3, -4.5 }, 0 } };

/* The runs: cosine and sine of 0, 20, 40 and 60 degrees from the way to the goal, and metres. */
static const struct vec BEARINGS[] = { { 1, 0 }, { 0.9397, 0.3420 }, { 0.9397, -0.3420 },
	{ 0.7660, 0.6428 }, { 0.7660, -0.6428 }, { 0.5, 0.8660 }, { 0.5, -0.8660 } };
static const double RUN_LENGTHS[] = { 16, 12, 9, 6.5, 4.5 };
/* Cycles from the wall's first touch to the return. */
static const int HOLDS[] = { 0, 1, 3 };

_Static_assert(COUNT_OF(BEARINGS) * COUNT_OF(RUN_LENGTHS) == WALL_RUNS, "one for each run");

bool walls_is_opportunity(const struct onetwo_options *options, const struct plan *plan)
{
	return plan->taken_out && plan->cautious_p >= options->min_success;
}

bool walls_prefers(
	const struct onetwo_options *options, const struct plan *plan, const struct plan *other)
{
	bool opportunity = walls_is_opportunity(options, plan);

	if (opportunity != walls_is_opportunity(options, other))
		return opportunity;
	return opportunity ? plan->cautious_value > other->cautious_value
			   : plan->p_success > other->p_success;
}

/* `opponent` may be NOBODY. Returns false. */
static bool note(struct wall_search *search, enum obstacle obstacle, int opponent)
{
	if (obstacle > search->notes.obstacle)
		search->notes = (struct wall_notes){ .obstacle = obstacle };
	if (obstacle == search->notes.obstacle && opponent != NOBODY)
		search->notes.spoiled[opponent]++;
	return false;
}

/* Whether the passer would run into an opponent as he sets off. */
static bool is_blocked(const struct situation *situation, const struct sprint_run *run)
{
	struct vec start =
		pitch_view(situation->side, situation->scene.actors[situation->passer].pos);
	struct vec way = pitch_view(situation->side, run->way);

	for (int slot = 0; slot < TEAM_PLAYERS; slot++) {
		struct vec offset = vec_sub(squad_position(&situation->defence.pos, slot), start);
		double ahead = vec_dot(offset, way);

		if (ahead > 0 && ahead < BLOCKING_RANGE &&
			fabs(vec_cross(offset, way)) <
				2 * situation->scene.actors[situation->passer].type->player_size)
			return true;
	}
	return false;
}

static bool gains_ground(const struct wall_search *search, struct vec to)
{
	enum side side = search->situation->side;
	struct vec ball = search->situation->scene.ball;
	double x = pitch_view(side, to).x;

	/* Short of the box, a run must go upfield as well as towards the goal. */
	return moves_may_end(ball, to) && (x > pitch_view(side, ball).x || x > PITCH_BOX_X) &&
		goal_distance(side, to) <= goal_distance(side, ball) - search->options->min_advance;
}

static void find_openings(struct wall_search *search, double floor)
{
	const struct situation *situation = search->situation;
	struct vec ball = situation->scene.ball;
	struct vec way = moves_way_to_goal(situation, ball);
	bool spent[COUNT_OF(BEARINGS)] = { false };

	search->lost = rating_worth_lost(situation, ball);
	for (int i = 0; i < WALL_RUNS; i++) {
		struct opening *opening = &search->openings[search->opening_count];
		int bearing = i % COUNT_OF(BEARINGS);
		struct vec to = moves_point(ball, way,
			vec_scale(BEARINGS[bearing], RUN_LENGTHS[i / COUNT_OF(BEARINGS)]));

		if (spent[bearing] || !gains_ground(search, to))
			continue;
		opening->taken_out =
			moves_taken_out(&situation->defence.pos, situation->side, ball, to);
		if (search->strict && !opening->taken_out)
			continue;
		opening->ceiling = rating_ceiling(situation, to);
		double most = SUREST * opening->ceiling + (1 - SUREST) * search->lost;

		/* If a long run falls well short, a shorter one the same way does too. */
		spent[bearing] = most - search->lost < WELL_SHORT * (floor - search->lost);
		if (most <= floor)
			continue;
		opening->run = situation_run(situation, situation->passer, to);
		search->opening_count += !is_blocked(situation, &opening->run);
	}
}

void walls_open_strict(const struct situation *situation, const struct onetwo_options *options,
	double floor, struct wall_search *search)
{
	*search =
		(struct wall_search){ .situation = situation, .options = options, .strict = true };
	find_openings(search, floor);
}

void walls_open(const struct situation *situation, const struct onetwo_options *options,
	struct wall_search *search)
{
	*search = (struct wall_search){ .situation = situation, .options = options };
	find_openings(search, -INFINITY);
}

static bool has_room(struct wall_search *search, const struct defence *defence,
	enum obstacle obstacle, struct move *move)
{
	return moves_has_room(search->situation, defence, search->strict ? SPARE_ROOM : MOVE_CLOSED,
		       move) ||
		note(search, obstacle, move->leg.spoiler);
}

/* The longer a give takes, the less anyone knows where the opponents will stand. */
static double appeal(const struct move *give)
{
	return clamp(give->room, MOVE_CLOSED, MOVE_AMPLE) - STEP_COST * give->leg.steps;
}

static int find_gives(struct wall_search *search, int wall, struct move gives[GIVES + 1])
{
	const struct situation *situation = search->situation;
	struct vec feet = situation_sprint(situation, wall)->start;
	struct vec way = moves_way_to_goal(situation, feet);
	int count = 0;

	for (const struct aim *aim = AIMS; aim < AIMS + COUNT_OF(AIMS); aim++) {
		struct move give;
		int place = count;

		if (!moves_kick(situation, wall, moves_point(feet, way, aim->lead), aim->softer,
			    &give) ||
			(search->strict && give.leg.steps > QUICK_GIVE)) {
			note(search, OBSTACLE_WEAK_KICK, NOBODY);
			continue;
		}
		if (!has_room(search, &situation->defence, OBSTACLE_GIVE_CLOSED, &give))
			continue;
		for (; place > 0 && appeal(&give) > appeal(&gives[place - 1]); place--)
			gives[place] = gives[place - 1];
		gives[place] = give;
		count += count < GIVES;
	}
	return count;
}

/* The moment at which the wall plays the return. */
struct release {
	const struct move *give;
	int held, step;
	struct defence defence;
	double offside_line;
};

/* Hold the run back until he is onside at the release, and aim the return to meet it. */
static bool aim_return(struct wall_search *search, const struct release *release,
	struct sprint_run run, struct leg *back)
{
	const struct situation *situation = search->situation;
	const struct leg *give = &release->give->leg;

	*back = (struct leg){ .kind = LEG_PASS,
		.receiver = situation->passer,
		.from = give->to,
		.to = run.target,
		.start = release->step };
	for (; pitch_view(situation->side, run_position(&run, release->step)).x >
		release->offside_line - OFFSIDE_ROOM;
		run.first_dash++, back->run_wait++)
		if (run.first_dash >= release->step)
			return note(search, OBSTACLE_RUNNER_OFFSIDE, NOBODY);
	return (moves_may_end(back->from, back->to) &&
		       leg_aim(situation->physics,
			       leg_return_limit(situation, give, release->held, back->to),
			       run_arrival(&run) + SPARE_STEPS - release->step, back)) ||
		note(search, OBSTACLE_NO_RETURN, NOBODY);
}

/* Those of `players` who are still further from the goal than `point` when the return is played. */
static uint32_t left_behind(const struct situation *situation, const struct defence *defence,
	uint32_t players, struct vec point)
{
	uint32_t behind = 0;

	EACH_PLAYER (i, players)
		if (vec_distance(squad_position(&defence->pos, player_unum(i) - 1), PITCH_GOAL) >
			goal_distance(situation->side, point))
			behind |= 1U << i;
	return behind;
}

static bool follows_the_give(const struct leg *give, const struct opening *opening)
{
	struct vec way = vec_sub(give->to, give->from);
	double along = vec_dot(way, opening->run.way);

	return along * along > ALONG_THE_RUN * ALONG_THE_RUN * vec_dot(way, way);
}

/* The plan that looks best so far. */
struct favourite {
	struct plan plan;
	double promise;
};

static void try_release(
	struct wall_search *search, const struct release *release, struct favourite *favourite)
{
	const struct situation *situation = search->situation;
	const struct leg *give = &release->give->leg;
	struct move hold = { .leg = leg_hold(give, release->held) };
	struct move back;

	if (!moves_has_room(situation, &release->defence, MOVE_CLOSED - SHIELDING, &hold))
		return;
	hold.room += SHIELDING;
	double reached = moves_rough_chance(release->give) * moves_rough_chance(&hold) /
		(1 + release->step / FADING_STEPS);

	for (const struct opening *opening = search->openings;
		opening < search->openings + search->opening_count; opening++) {
		uint32_t taken_out = left_behind(
			situation, &release->defence, opening->taken_out, opening->run.target);
		/* The root favours room over reach. */
		double prize = reached * sqrt(fmax(opening->ceiling - search->lost, LEAST_PRIZE)) *
			(taken_out ? 1 : 0.5);

		if (prize <= favourite->promise ||
			(search->strict && (!taken_out || follows_the_give(give, opening))) ||
			!aim_return(search, release, opening->run, &back.leg) ||
			!has_room(search, &release->defence, OBSTACLE_RETURN_CLOSED, &back) ||
			prize * moves_rough_chance(&back) <= favourite->promise)
			continue;
		favourite->promise = prize * moves_rough_chance(&back);
		favourite->plan = plan_of_onetwo(give, &back.leg);
		favourite->plan.taken_out = taken_out;
	}
}

/* Whether some return comes near to being open before anyone moves. Far cheaper than a forecast. */
static bool has_hope(struct wall_search *search, const struct move *give)
{
	int held = HOLDS[COUNT_OF(HOLDS) - 1];
	struct release release = { give, held, give->leg.steps + held,
		{ .pos = search->situation->defence.pos }, INFINITY };
	struct move back;

	for (const struct opening *opening = search->openings;
		opening < search->openings + search->opening_count; opening++)
		if (!follows_the_give(&give->leg, opening) &&
			aim_return(search, &release, opening->run, &back.leg) &&
			moves_has_room(search->situation, &release.defence, HOPELESS, &back))
			return true;
	return false;
}

static void try_give(
	struct wall_search *search, const struct move *give, struct favourite *favourite)
{
	const struct situation *situation = search->situation;
	/* The passer's marker follows him, and most runs set off towards the goal. */
	struct sprint_run run = situation_run(situation, situation->passer,
		vec_step(give->leg.from, moves_way_to_goal(situation, give->leg.from),
			RUN_LENGTHS[1]));
	struct release release = { .give = give };
	struct forecast forecast;

	forecast_leg(situation, &situation->defence, &give->leg,
		run_position(&run, give->leg.steps + 1), &forecast);
	for (int i = 0; i < COUNT_OF(HOLDS) && HOLDS[i] <= search->options->max_wall_cycles; i++) {
		release.held = HOLDS[i];
		release.step = give->leg.steps + HOLDS[i];
		forecast_defence(&forecast, HOLDS[i], &release.defence);
		release.offside_line =
			situation_offside_line(situation, &release.defence, give->leg.to);
		try_release(search, &release, favourite);
	}
}

static bool is_available(struct wall_search *search, int wall)
{
	const struct situation *situation = search->situation;
	const struct actor *player = &situation->scene.actors[wall];
	double distance = vec_distance(player->pos, situation->scene.ball);

	if (player->goalie || distance > (search->strict ? SHORT_GIVE : LONGEST_GIVE))
		return false;
	if (distance < NEAREST_WALL)
		return note(search, OBSTACLE_TOO_NEAR, NOBODY);
	if (situation->scene.offside >> wall & 1)
		return note(search, OBSTACLE_WALL_OFFSIDE, NOBODY);
	return search->opening_count > 0 || note(search, OBSTACLE_NO_RUN, NOBODY);
}

struct plan walls_try(struct wall_search *search, int wall)
{
	struct favourite favourite = { .promise = 0 };
	struct move gives[GIVES + 1];

	search->notes = (struct wall_notes){ .obstacle = OBSTACLE_RANGE };
	int count = is_available(search, wall) ? find_gives(search, wall, gives) : 0;

	for (int i = 0; i < count; i++)
		if (!search->strict || has_hope(search, &gives[i]))
			try_give(search, &gives[i], &favourite);
	if (plan_exists(&favourite.plan))
		rating_rate(search->situation, &favourite.plan);
	else if (count > 0)
		note(search, OBSTACLE_NO_RETURN, NOBODY);
	return favourite.plan;
}

struct plan walls_try_give(struct wall_search *search, const struct move *give)
{
	struct favourite favourite = { .promise = 0 };

	try_give(search, give, &favourite);
	if (plan_exists(&favourite.plan))
		rating_rate(search->situation, &favourite.plan);
	return favourite.plan;
}
