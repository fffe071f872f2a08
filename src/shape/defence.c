#include "shape/defence.h"

#include "shape/ball_strips.h"
#include "shape/marking_plan.h"

/* Metres. */
static const double BLOCK_RANGE = 8;
static const double PRESS_RANGE = 15;
static const double AT_THE_BALL = 2;

static const double BLOCK_COSINE = 0.866; /* 30 degrees either side of the way to goal */
static const double PRESS_COSINE = 0.707; /* 45 degrees either side of the way to the ball */
static const double PRESS_SPEED = 0.3;    /* metres a cycle */

enum { FETCH_AHEAD = 6 }; /* frames; marking looks four ahead */

static bool is_blocking(struct vec place, struct vec ball)
{
	struct vec offset = vec_sub(place, ball);

	return vec_is_within(place, ball, BLOCK_RANGE) &&
		vec_dot(offset, vec_unit(vec_sub(PITCH_OWN_GOAL, ball))) >=
		BLOCK_COSINE * vec_length(offset);
}

static bool is_pressing(
	const struct positioning *positioning, const struct outfield *team, int defender)
{
	struct vec place = team->places[defender];

	if (team->frame == 0 || !vec_is_within(place, team->ball, PRESS_RANGE))
		return false;
	struct vec step = vec_sub(place,
		positioning_place(
			positioning, team->frame - 1, team->players[defender], team->side));
	double closing = vec_dot(step, vec_unit(vec_sub(team->ball, place)));

	return vec_is_within(place, team->ball, AT_THE_BALL) ||
		(closing >= PRESS_SPEED && closing >= PRESS_COSINE * vec_length(step));
}

/* His own home counts, and so does the one that he has taken over. */
static bool is_holding(
	const struct positioning *positioning, const struct outfield *team, int defender)
{
	struct vec place = team->places[defender];
	int role = positioning->roles[team->frame][team->players[defender]];
	double radius = positioning_home_radius(place, team->ball);
	bool holds = vec_is_within(place, team->homes[defender], radius);

	if (role != team->players[defender])
		for (int i = 0; i < team->count; i++)
			holds |= team->players[i] == role &&
				vec_is_within(place, team->homes[i], radius);
	return holds;
}

static enum defence_action judge(
	const struct positioning *positioning, struct marks *marks, int defender)
{
	const struct outfield *team = &marks->defenders;

	marks->of[defender] = NOBODY;
	if (is_blocking(team->places[defender], team->ball))
		return ACTION_BLOCK;
	if (is_pressing(positioning, team, defender))
		return ACTION_PRESS;
	marks->of[defender] = marking_find_marked(positioning->replay->match, marks, defender);
	if (marks->of[defender] != NOBODY)
		return ACTION_MARK;
	return is_holding(positioning, team, defender) ? ACTION_HOLD : ACTION_OUT_OF_POSITION;
}

/* Returns how many are out of position. */
static int judge_all(
	const struct positioning *positioning, struct marks *marks, struct shape *shape)
{
	int out_of_position = 0;

	for (int i = 0; i < marks->defenders.count; i++) {
		enum defence_action action = judge(positioning, marks, i);

		shape->players[marks->defenders.players[i]].action_cycles[action]++;
		out_of_position += action == ACTION_OUT_OF_POSITION;
	}
	return out_of_position;
}

static void sum_up(const struct player_shape *players, struct team_shape *team)
{
	double cycles[DEFENCE_ACTIONS] = { 0 };
	double total = 0;
	double textbook = 0;

	for (const struct player_shape *player = players; player < players + TEAM_PLAYERS;
		player++) {
		textbook += player->textbook_cycles;
		for (enum defence_action action = 0; action < DEFENCE_ACTIONS; action++) {
			cycles[action] += player->action_cycles[action];
			total += player->action_cycles[action];
		}
	}
	for (enum defence_action action = 0; action < DEFENCE_ACTIONS; action++)
		team->action_shares[action] = share_of(cycles[action], total);
	team->textbook_marking = share_of(textbook, cycles[ACTION_MARK]);
}

static void sum_up_by_third(const struct by_ball *out_of_position, struct team_shape *team)
{
	struct space *spaces = team->spaces;

	for (enum third third = 0; third < THIRDS; third++)
		spaces[third].out_of_position = by_ball_mean(out_of_position, third);
	team->out_of_position_adjusted =
		(spaces[THIRD_OWN].out_of_position + spaces[THIRD_MIDDLE].out_of_position) / 2;
}

void defence_find(const struct positioning *positioning, enum side side, struct shape *shape)
{
	const struct match *match = positioning->replay->match;
	struct marks marks = { 0 };
	struct marking marking = { 0 };
	struct marking_review review = { 0 };
	struct by_ball out_of_position = { 0 };

	for (int frame = 0; frame < match->frames.count; frame++) {
		if (positioning->possessions.owners[frame] != side_other(side))
			continue;
		match_prefetch_all(match, frame + FETCH_AHEAD);
		positioning_outfield(positioning, frame, side, &marks.defenders);
		marking_see_opponents(match, &marks);
		int count = judge_all(positioning, &marks, shape);

		if (positioning->spread_out[frame])
			by_ball_add(&out_of_position, marks.defenders.ball, count,
				marks.defenders.count);
		marking_add(positioning, &marks, &marking, shape);
		marking_plan_review(positioning, &marks, &review, shape);
	}
	sum_up(&shape->players[player_index(side, 1)], &shape->teams[side]);
	sum_up_by_third(&out_of_position, &shape->teams[side]);
	marking_finish(&marking, &shape->teams[side]);
	marking_plan_finish(&review, side, shape);
}
