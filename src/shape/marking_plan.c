#include "shape/marking_plan.h"

#include "shape/defence.h"

enum {
	PLAN_STRIDE = 5,     /* frames between two plans */
	SHORTEST_LAPSE = 15, /* cycles */
};

/*
 * A pair scores the opponent's danger less these two costs. Danger is his threat as a multiple of
 * the threat at the edge of the box, so the weights suit any fitted surface.
 */
static const double COST_PER_CYCLE = 0.02;           /* to get to the marking point */
static const double COST_PER_METRE_FROM_HOME = 0.02; /* of the marking point */
static const struct vec EDGE_OF_BOX = { PITCH_BOX_X, 0 };
static const double MOST_DANGER = 2;
static const double DANGEROUS = 0.75; /* on the built-in surface, about 25 m in front of goal */

/* Metres. */
static const double MARKING_GAP = 1.5;
static const double FREE_SPACE = 5; /* around an opponent whom nobody attends to */

enum lapse_kind { LAPSE_LEFT_FREE, LAPSE_MARKED_TWICE, LAPSE_KINDS };

/* One moment, in the view of the defending side. The opponents are those worth marking. */
struct marking_plan {
	int frame;
	enum side side;
	struct outfield defenders;
	int count;
	int opponents[TEAM_PLAYERS];
	double dangers[TEAM_PLAYERS];
	struct assign_costs costs; /* the scores negated, opponents by defenders; 0 for no pair */
	int defender_of[TEAM_PLAYERS];
};

struct review {
	double best_score, real_score;
	int dangerous, dangerous_free;
	struct lapse lapses[TEAM_PLAYERS][LAPSE_KINDS]; /* under way; else without cycles */
};

static int nearest_to_ball(const struct outfield *team)
{
	int nearest = 0;

	for (int i = 1; i < team->count; i++)
		if (vec_distance_squared(team->places[i], team->ball) <
			vec_distance_squared(team->places[nearest], team->ball))
			nearest = i;
	return nearest;
}

static void add_opponent(
	const struct survey *survey, struct marking_plan *plan, int opponent, double danger)
{
	const struct match *match = survey->replay->match;
	const struct player *players = match_frame(match, plan->frame)->players;
	const struct outfield *team = &plan->defenders;
	struct vec place = pitch_view(plan->side, players[opponent].pos);
	struct vec point = vec_step(place,
		defence_mark_direction(defence_textbook_style(place), place, team->ball),
		MARKING_GAP);
	double *costs = plan->costs.of[plan->count];
	int chaser = nearest_to_ball(team);

	for (int i = 0; i < TEAM_PLAYERS; i++) {
		costs[i] = 0;
		if (i >= team->count || i == chaser)
			continue;
		double cycles = vec_distance(team->places[i], point) /
			match_type(match, &players[team->players[i]])->player_speed_max;
		double score = danger - COST_PER_CYCLE * cycles -
			COST_PER_METRE_FROM_HOME * vec_distance(team->homes[i], point);

		costs[i] = score > 0 ? -score : 0;
	}
	plan->opponents[plan->count] = opponent;
	plan->dangers[plan->count++] = danger;
}

/* Returns the best plan's score. */
static double make_plan(const struct survey *survey, double unit_threat, struct marking_plan *plan)
{
	const struct frame *shown = match_frame(survey->replay->match, plan->frame);
	enum side attacking = side_other(plan->side);
	double offside_line = survey->replay->moments[plan->frame].offside_line[attacking];

	survey_outfield(survey, plan->frame, plan->side, &plan->defenders);
	plan->count = 0;
	for (int i = player_index(attacking, 1); i <= player_index(attacking, TEAM_PLAYERS); i++) {
		const struct player *player = &shown->players[i];
		struct vec place = pitch_view(attacking, player->pos);

		if (player_is_outfield(player) && place.x > 0 && place.x <= offside_line &&
			!defence_is_on_ball(player->pos, shown->ball))
			add_opponent(survey, plan, i,
				fmin(threat_at(survey->threat, place) / unit_threat, MOST_DANGER));
	}
	plan->costs.rows = plan->count;
	plan->costs.columns = TEAM_PLAYERS;
	return -assign_cheapest(&plan->costs, plan->defender_of);
}

static void end_lapse(struct lapse *lapse, enum lapse_kind kind, struct shape *shape)
{
	struct team_shape *team = &shape->teams[side_other(player_side(lapse->opponent))];

	if (lapse->cycles >= SHORTEST_LAPSE) {
		lapse->kind = kind == LAPSE_LEFT_FREE ? "left_free" : "marked_twice";
		ARRAY_PUSH(&shape->lapses, *lapse);
		*(kind == LAPSE_LEFT_FREE ? &team->left_free : &team->marked_twice) += 1;
	}
	lapse->cycles = 0;
}

/* `seen` holds in its frame: it goes on the lapse under way, or starts another. */
static void note_lapse(
	struct review *review, enum lapse_kind kind, struct lapse seen, struct shape *shape)
{
	struct lapse *lapse = &review->lapses[player_unum(seen.opponent) - 1][kind];

	if (lapse->frame + lapse->cycles != seen.frame)
		end_lapse(lapse, kind, shape);
	if (lapse->cycles == 0)
		*lapse = seen;
	lapse->cycles += PLAN_STRIDE;
}

static bool is_free(const struct frame *frame, int opponent)
{
	int first = player_index(side_other(player_side(opponent)), 1);

	for (const struct player *each = &frame->players[first];
		each < &frame->players[first + TEAM_PLAYERS]; each++)
		if (player_is_on_pitch(each) &&
			vec_distance_squared(each->pos, frame->players[opponent].pos) <=
				FREE_SPACE * FREE_SPACE)
			return false;
	return true;
}

static void review_opponent(const struct survey *survey, const struct marking_plan *plan, int row,
	struct review *review, struct shape *shape)
{
	const struct frame *shown = match_frame(survey->replay->match, plan->frame);
	const int16_t *marks = survey->marks[plan->frame];
	const int *defenders = plan->defenders.players;
	const double *costs = plan->costs.of[row];
	int opponent = plan->opponents[row];
	int planned =
		costs[plan->defender_of[row]] < 0 ? defenders[plan->defender_of[row]] : NOBODY;
	struct lapse seen = { .frame = plan->frame,
		.opponent = opponent,
		.defender = planned,
		.place = shown->players[opponent].pos,
		.danger = plan->dangers[row] };
	double real_score = 0;
	int markers = 0;

	for (int i = 0; i < plan->defenders.count; i++)
		if (marks[defenders[i]] == opponent) {
			markers++;
			real_score = fmax(real_score, -costs[i]);
		}
	review->real_score += real_score;
	if (planned != NOBODY) {
		shape->pairings[planned][opponent].planned += PLAN_STRIDE;
		shape->pairings[planned][opponent].both +=
			marks[planned] == opponent ? PLAN_STRIDE : 0;
	}
	if (markers > 1)
		note_lapse(review, LAPSE_MARKED_TWICE, seen, shape);
	if (seen.danger < DANGEROUS)
		return;
	review->dangerous++;
	if (is_free(shown, opponent)) {
		review->dangerous_free++;
		note_lapse(review, LAPSE_LEFT_FREE, seen, shape);
	}
}

static int compare_lapses(const void *first, const void *second)
{
	const struct lapse *a = first;
	const struct lapse *b = second;

	return a->frame != b->frame ? a->frame - b->frame : a->opponent - b->opponent;
}

void marking_plan_compare(const struct survey *survey, enum side side, struct shape *shape)
{
	double unit_threat = threat_at(survey->threat, EDGE_OF_BOX);
	struct marking_plan plan = { .side = side };
	struct review review = { 0 };

	for (; plan.frame < survey->replay->match->frames.count; plan.frame += PLAN_STRIDE) {
		if (survey->possessions.owners[plan.frame] != side_other(side))
			continue;
		review.best_score += make_plan(survey, unit_threat, &plan);
		for (int row = 0; row < plan.count; row++)
			review_opponent(survey, &plan, row, &review, shape);
	}
	for (int i = 0; i < TEAM_PLAYERS; i++)
		for (enum lapse_kind kind = 0; kind < LAPSE_KINDS; kind++)
			end_lapse(&review.lapses[i][kind], kind, shape);
	if (shape->lapses.count > 0)
		qsort(shape->lapses.items, (size_t)shape->lapses.count, sizeof(struct lapse),
			compare_lapses);
	shape->teams[side].marking_score = share_of(review.real_score, review.best_score);
	shape->teams[side].dangerous_free = share_of(review.dangerous_free, review.dangerous);
}
