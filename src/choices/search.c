#include "choices/search.h"

static const double LONGEST_GIVE = 30; /* metres */

enum grade { GRADE_UNLIKELY, GRADE_LIKELY, GRADE_OPPORTUNITY, GRADE_FIRM };

/* A run that the passer could make, whoever the wall is. */
struct option {
	struct run run;
	double threat;      /* at its end */
	uint32_t taken_out; /* if the opponents stood still */
};

struct search {
	struct moves moves;
	const struct onetwo_inputs *inputs;
	const struct search_query *query;
	struct plan *best;
	struct option *runs;
	int run_count;
};

static enum grade grade(const struct onetwo_options *options, const struct plan *plan)
{
	if (plan->p_success < options->min_success)
		return GRADE_UNLIKELY;
	return !plan->taken_out ? GRADE_LIKELY : plan->firm ? GRADE_FIRM : GRADE_OPPORTUNITY;
}

bool search_is_opportunity(const struct onetwo_options *options, const struct plan *plan)
{
	return grade(options, plan) >= GRADE_OPPORTUNITY;
}

bool search_prefers(
	const struct onetwo_options *options, const struct plan *plan, const struct plan *other)
{
	enum grade own = grade(options, plan);

	if (own != grade(options, other))
		return own > grade(options, other);
	return own == GRADE_UNLIKELY ? plan->p_success > other->p_success
				     : plan->value > other->value;
}

struct plan search_floor(double value)
{
	return (struct plan){
		.wall = NOBODY, .taken_out = ~0U, .firm = true, .p_success = 1, .value = value
	};
}

/*
 * The bound behind all pruning: no plan is better than its run with the surest of returns, and no
 * cost in losing the ball.
 */
static bool is_promising(
	const struct search *search, const struct option *option, double p_give, bool firm)
{
	double p = p_give * situation_foresight(search->inputs->predictor);
	struct plan bound = { .taken_out = option->taken_out,
		.firm = firm,
		.p_success = p,
		.value = p * option->threat };

	return search->query->thorough ||
		search_prefers(search->inputs->options, &bound, search->best);
}

static bool has_promising_run(const struct search *search, bool firm)
{
	for (int i = 0; i < search->run_count; i++)
		if (is_promising(search, &search->runs[i], 1, firm))
			return true;
	return false;
}

/* Many frames end here, before anything is imagined. Only the runs' targets are set. */
static void choose_targets(struct search *search)
{
	const struct frame *frame =
		match_frame(search->inputs->replay->match, search->query->frame);
	enum side side = player_side(search->query->passer);
	double furthest = goal_distance(side, frame->ball) - search->inputs->options->min_advance;
	struct vec targets[MOVES_TARGETS];
	int count = moves_targets(side, frame->ball, targets);

	for (int i = 0; i < count; i++) {
		struct option option = { .run.target = targets[i],
			.threat = threat_of(search->inputs->predictor, side, targets[i]),
			.taken_out = ~0U };

		if (!is_promising(search, &option, 1, true) ||
			goal_distance(side, targets[i]) > furthest)
			continue;
		option.taken_out = situation_taken_out(frame, side, frame->ball, targets[i]);
		if (is_promising(search, &option, 1, true))
			search->runs[search->run_count++] = option;
	}
}

static void plan_runs(struct search *search)
{
	int count = 0;

	for (struct option *option = search->runs; option < search->runs + search->run_count;
		option++)
		if (moves_run(search->moves.situation, search->query->passer, option->run.target,
			    &option->run) &&
			!moves_is_blocked(search->moves.situation, &option->run))
			search->runs[count++] = *option;
	search->run_count = count;
}

static void predict_give(const struct search *search, struct give *give)
{
	struct scene scene = search->moves.situation->kicked;

	search->moves.notes->predictions++;
	leg_predict(search->moves.situation, give->wall, give->lane.near, &scene, &give->leg);
}

static void judge(const struct search *search, const struct give *give, const struct option *option,
	const struct delivery *delivery, bool firm)
{
	const struct situation *situation = search->moves.situation;
	struct release *release = delivery->release;
	struct option rest = *option;

	rest.taken_out =
		situation_left_behind(&release->kicked, option->taken_out, option->run.target);
	if (!is_promising(search, &rest, give->leg.p, firm))
		return;
	struct plan plan = {
		.wall = give->wall,
		.give = give->leg,
		.back = delivery->back,
		.wall_cycles = release->wall_cycles,
		.run_wait = delivery->run.first_dash - option->run.first_dash,
		.taken_out = rest.taken_out,
		.firm = firm,
	};

	situation_place_runner(situation, &delivery->run, release);
	search->moves.notes->predictions++;
	leg_predict(
		situation, situation->passer, delivery->lane.near, &release->kicked, &plan.back);
	situation_value(situation, &plan);
	if (plan.p_success <= 0)
		moves_note(&search->moves, OBSTACLE_RETURN_CLOSED, plan.back.spoiler);
	if (search_prefers(search->inputs->options, &plan, search->best))
		*search->best = plan;
}

/* The give's `p` is 1 until a return is found that makes it worth asking the predictor. */
static void try_give(const struct search *search, struct give *give)
{
	struct release usual[MOVES_HOLDS];
	struct release pressing[MOVES_HOLDS];
	struct releases releases = { usual, pressing, 0, 0 };
	const struct moves *moves = &search->moves;
	bool predicted = false;

	for (const struct option *option = search->runs; option < search->runs + search->run_count;
		option++) {
		struct delivery delivery;

		if (!is_promising(search, option, give->leg.p, give->firm))
			continue;
		bool firm = give->firm &&
			moves_firm_return(moves, give, &option->run, &releases, &delivery);

		if (!firm &&
			!(is_promising(search, option, give->leg.p, false) &&
				moves_any_return(moves, give, &option->run, &releases, &delivery)))
			continue;
		if (!predicted)
			predict_give(search, give);
		predicted = true;
		judge(search, give, option, &delivery, firm);
	}
}

static void try_wall(const struct search *search, int wall)
{
	const struct scene *now = &search->moves.situation->now;
	struct give gives[MOVES_GIVES];

	if (vec_distance(now->actors[wall].pos, now->ball) > LONGEST_GIVE)
		return;
	if (now->offside >> wall & 1) {
		moves_note(&search->moves, OBSTACLE_WALL_OFFSIDE, NOBODY);
		return;
	}
	if (!has_promising_run(search, true)) {
		moves_note(&search->moves, OBSTACLE_NO_RUN, NOBODY);
		return;
	}
	int count = moves_gives(&search->moves, wall, !has_promising_run(search, false), gives);

	for (int i = 0; i < count; i++)
		try_give(search, &gives[i]);
}

void search_improve(
	const struct onetwo_inputs *inputs, const struct search_query *query, struct plan *best)
{
	struct search_notes unread = { 0 };
	struct option runs[MOVES_TARGETS];
	struct situation situation;
	struct search search = {
		.moves = { &situation, inputs->options->max_wall_cycles, query->thorough,
			query->notes ? query->notes : &unread },
		.inputs = inputs,
		.query = query,
		.best = best,
		.runs = runs,
	};

	choose_targets(&search);
	if (search.run_count == 0 && !query->thorough)
		return;
	situation_open(inputs->replay, inputs->predictor, query->frame, query->passer, &situation);
	plan_runs(&search);
	EACH_PLAYER (wall, query->walls & situation.mates)
		try_wall(&search, wall);
}
