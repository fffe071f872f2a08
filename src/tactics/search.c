#include "tactics/search.h"

#include "tactics/leg.h"

static const double SHORTEST_PASS = 3;  /* metres */
static const double LONGEST_GIVE = 25;  /* metres */
static const double TOUCHLINE_ROOM = 1; /* metres between a pass's end and the pitch's */
static const double OFFSIDE_ROOM = 0.5; /* metres that the runner keeps from the line */
static const double TACKLE_ROOM = 0.8;  /* of tackle_dist; nearer, the wall cannot take a touch */
static const double MEETING_REACH =
	0.5;                         /* of the kickable area; the rest is for the ball's noise */
static const double SAFE_GIVE = 0.9; /* with this chance, no other give to the wall is tried */

/* Where the wall gets the give: metres from him, towards the goal and across. */
static const struct vec LEADS[] = { { 0, 0 }, { 2.5, 0 }, { 0, 2.5 }, { 0, -2.5 }, { -2.5, 0 },
	{ 6, 0 } };
/* The runs: cosine and sine of 0, 20, 40 and 60 degrees from the way to the goal, and metres. */
static const struct vec BEARINGS[] = { { 1, 0 }, { 0.9397, 0.3420 }, { 0.9397, -0.3420 },
	{ 0.7660, 0.6428 }, { 0.7660, -0.6428 }, { 0.5, 0.8660 }, { 0.5, -0.8660 } };
static const double RUN_LENGTHS[] = { 16, 12, 9, 6.5, 4.5 };
static const int WALL_CYCLES[] = { 0, 1, 3 };

enum { MOST_RUNS = COUNT_OF(BEARINGS) * COUNT_OF(RUN_LENGTHS) };

/* A run that the passer could make, whoever the wall is. */
struct option {
	struct run run;
	double threat;      /* at its end */
	uint32_t taken_out; /* if the opponents stood still */
};

struct search {
	const struct situation *situation;
	const struct search_query *query;
	struct search_notes *notes;
	struct plan *best;
	struct option runs[MOST_RUNS];
	int run_count;
};

bool search_is_opportunity(const struct onetwo_options *options, const struct plan *plan)
{
	return plan->p_success >= options->min_success && plan->taken_out;
}

bool search_prefers(
	const struct onetwo_options *options, const struct plan *plan, const struct plan *other)
{
	if (plan->p_success < options->min_success || other->p_success < options->min_success)
		return plan->p_success > other->p_success;
	if (!plan->taken_out != !other->taken_out)
		return plan->taken_out;
	return plan->value > other->value;
}

struct plan search_floor(double value)
{
	return (struct plan){ .wall = NOBODY, .taken_out = ~0U, .p_success = 1, .value = value };
}

static void note(const struct search *search, enum obstacle obstacle, int opponent)
{
	struct search_notes *notes = search->notes;

	if (obstacle > notes->obstacle)
		*notes = (struct search_notes){ obstacle, { 0 }, notes->lanes, notes->predictions };
	if (obstacle == notes->obstacle && opponent != NOBODY)
		notes->spoiled[opponent]++;
}

/* The bound behind all pruning: the run, with a return that cannot fail and a give that costs
 * nothing. */
static bool is_promising(const struct search *search, const struct option *option, double p_give)
{
	struct plan bound = { .taken_out = option->taken_out,
		.p_success = p_give,
		.value = p_give * option->threat };

	return search->query->thorough ||
		search_prefers(search->query->options, &bound, search->best);
}

static bool has_promising_run(const struct search *search, double p_give)
{
	for (int i = 0; i < search->run_count; i++)
		if (is_promising(search, &search->runs[i], p_give))
			return true;
	return false;
}

/* `offset` from `origin`, in axes whose x points at the goal. */
static struct vec towards_goal(enum side side, struct vec origin, struct vec offset)
{
	struct vec way = vec_unit(vec_sub(pitch_view(side, PITCH_GOAL), origin));

	return vec_step(vec_step(origin, way, offset.x), (struct vec){ -way.y, way.x }, offset.y);
}

/* Nobody can set off in the give's own step. */
static bool run_to_meet(
	const struct situation *situation, int player, struct vec target, struct run *run)
{
	const struct physics *physics = situation->now.physics;
	const struct actor *actor = &situation->now.actors[player];

	return run_towards(physics, actor, &situation->sprints[player], 1, target,
		MEETING_REACH * physics_kickable(physics, actor->type), run);
}

static void add_run(struct search *search, struct vec offset)
{
	const struct situation *situation = search->situation;
	struct option *option = &search->runs[search->run_count];
	enum side side = situation->side;
	struct vec ball = situation->now.ball;
	struct vec target = towards_goal(side, ball, offset);

	if (!pitch_contains(target, -TOUCHLINE_ROOM) ||
		goal_distance(side, ball) - goal_distance(side, target) <
			search->query->options->min_advance)
		return;
	option->taken_out = situation_taken_out(
		match_frame(situation->replay->match, situation->frame), side, ball, target);
	option->threat = threat_of(situation->predictor, side, target);
	if (is_promising(search, option, 1) &&
		run_to_meet(situation, situation->passer, target, &option->run))
		search->run_count++;
}

static struct lane check_lane(const struct search *search, const struct scene *scene,
	const struct leg *leg, enum obstacle obstacle)
{
	struct lane lane = leg_lane(search->situation, scene, leg, search->query->thorough);

	search->notes->lanes++;
	if (lane.room <= 0)
		note(search, obstacle, lane.nearest);
	return lane;
}

/* The give to one point, at the speed that leaves most room. False if none is open. */
static bool find_give_to(const struct search *search, int wall, struct vec target, struct leg *give)
{
	const struct situation *situation = search->situation;
	struct vec ball = situation->now.ball;
	double limit = leg_give_limit(situation, target);
	struct run run;

	if (!pitch_contains(target, -TOUCHLINE_ROOM) ||
		vec_distance(ball, target) < SHORTEST_PASS ||
		!run_to_meet(situation, wall, target, &run) ||
		!leg_aim(situation, ball, target, limit, run_arrival(&run), give)) {
		note(search, OBSTACLE_WEAK_KICK, NOBODY);
		return false;
	}
	struct lane lane = check_lane(search, &situation->kicked, give, OBSTACLE_GIVE_CLOSED);
	if (lane.room <= 0)
		return false;
	struct scene scene = situation->kicked;

	search->notes->predictions++;
	leg_predict(situation, wall, lane.near, &scene, give);
	if (give->p <= 0)
		note(search, OBSTACLE_GIVE_CLOSED, give->spoiler);
	return give->p > 0;
}

/* The safest give to this wall. */
static bool find_give(const struct search *search, int wall, struct leg *best)
{
	const struct situation *situation = search->situation;
	struct vec feet = situation->kicked.actors[wall].pos;

	best->p = 0;
	for (int i = 0; i < COUNT_OF(LEADS) && best->p < SAFE_GIVE; i++) {
		struct leg give;

		if (find_give_to(
			    search, wall, towards_goal(situation->side, feet, LEADS[i]), &give) &&
			give.p > best->p)
			*best = give;
	}
	return best->p > 0;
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

/* One way to play the return for a run. */
struct delivery {
	struct release *release;
	struct run run;
	struct leg back;
	struct lane lane;
};

/* Replace `best` by this release's return if that leaves more room. */
static void try_release(const struct search *search, struct vec from, struct run run,
	struct release *release, struct delivery *best)
{
	const struct situation *situation = search->situation;
	double limit = leg_return_limit(release, from, run.target);
	struct leg back;

	if (!time_run(situation->side, release, &run)) {
		note(search, OBSTACLE_RUNNER_OFFSIDE, NOBODY);
		return;
	}
	if (!leg_aim(
		    situation, from, run.target, limit, run_arrival(&run) - release->step, &back)) {
		note(search, OBSTACLE_NO_RETURN, NOBODY);
		return;
	}
	struct lane lane = check_lane(search, &release->kicked, &back, OBSTACLE_RETURN_CLOSED);
	if (lane.room > best->lane.room)
		*best = (struct delivery){ release, run, back, lane };
}

static void judge(const struct search *search, int wall, const struct leg *give,
	const struct option *option, const struct delivery *delivery)
{
	const struct situation *situation = search->situation;
	struct release *release = delivery->release;
	struct plan plan = {
		.wall = wall,
		.give = *give,
		.back = delivery->back,
		.wall_cycles = release->wall_cycles,
		.run_wait = delivery->run.first_dash - option->run.first_dash,
		.taken_out = situation_left_behind(
			&release->kicked, option->taken_out, option->run.target),
	};

	situation_place_runner(situation, &delivery->run, release);
	search->notes->predictions++;
	leg_predict(
		situation, situation->passer, delivery->lane.near, &release->kicked, &plan.back);
	if (plan.back.p <= 0)
		note(search, OBSTACLE_RETURN_CLOSED, plan.back.spoiler);
	situation_value(situation, &plan);
	if (search_prefers(search->query->options, &plan, search->best))
		*search->best = plan;
}

/* The moments at which the wall could play the return, before he is closed down. */
static int find_releases(
	const struct search *search, int wall, const struct leg *give, struct release *releases)
{
	const struct situation *situation = search->situation;
	int count = 0;

	while (count < COUNT_OF(WALL_CYCLES) &&
		WALL_CYCLES[count] <= search->query->options->max_wall_cycles) {
		struct release *release = &releases[count];

		situation_move_on(situation, wall, give, WALL_CYCLES[count], release);
		if (release->wall_cycles > 0 &&
			release->presser_room < TACKLE_ROOM * situation->now.physics->tackle_dist) {
			note(search, OBSTACLE_WALL_PRESSED, release->presser);
			break;
		}
		count++;
	}
	return count;
}

static void try_wall(const struct search *search, int wall)
{
	struct release releases[COUNT_OF(WALL_CYCLES)];
	struct leg give;

	if (!has_promising_run(search, 1)) {
		note(search, OBSTACLE_NO_RUN, NOBODY);
		return;
	}
	if (!find_give(search, wall, &give) || !has_promising_run(search, give.p))
		return;
	int release_count = find_releases(search, wall, &give, releases);

	for (const struct option *option = search->runs; option < search->runs + search->run_count;
		option++) {
		struct delivery delivery = { 0 };

		if (!is_promising(search, option, give.p) ||
			vec_distance(give.to, option->run.target) < SHORTEST_PASS)
			continue;
		for (int i = 0; i < release_count; i++)
			try_release(search, give.to, option->run, &releases[i], &delivery);
		if (delivery.release)
			judge(search, wall, &give, option, &delivery);
	}
}

void search_improve(
	const struct situation *situation, const struct search_query *query, struct plan *best)
{
	struct search_notes unread = { 0 };
	struct search search = { situation, query, query->notes ? query->notes : &unread, best,
		.run_count = 0 };

	for (int length = 0; length < COUNT_OF(RUN_LENGTHS); length++)
		for (int bearing = 0; bearing < COUNT_OF(BEARINGS); bearing++)
			add_run(&search, vec_scale(BEARINGS[bearing], RUN_LENGTHS[length]));
	EACH_PLAYER(wall, query->walls & situation->mates)
	{
		if (vec_distance(situation->now.actors[wall].pos, situation->now.ball) >
			LONGEST_GIVE)
			continue;
		if (situation->now.offside >> wall & 1)
			note(&search, OBSTACLE_WALL_OFFSIDE, NOBODY);
		else
			try_wall(&search, wall);
	}
}
