#include "shape/defence.h"

static const struct vec OWN_GOAL = { -PITCH_HALF_LENGTH, 0 };

/* Metres. */
static const double BLOCK_RANGE = 8;
static const double PRESS_RANGE = 15;
static const double ON_BALL = 2;
static const double MARK_RANGE = 3;

static const double BLOCK_COSINE = 0.866; /* 30 degrees either side of the way to goal */
static const double PRESS_COSINE = 0.707; /* 45 degrees either side of the way to the ball */
static const double PRESS_SPEED = 0.3;    /* metres a cycle */

/* A marker was in range this many frames ago and still is this many frames on. */
enum { MARK_SPAN = 4 };

/* One frame, in the view of the defending side. */
struct stand {
	const struct survey *survey;
	int frame;
	enum side side;
	struct outfield defenders;
	int opponent_count;
	int opponents[TEAM_PLAYERS]; /* those who can be marked */
	struct vec opponent_places[TEAM_PLAYERS];
	struct by_ball astray;
};

bool defence_is_on_ball(struct vec opponent, struct vec ball)
{
	return vec_distance_squared(opponent, ball) <= ON_BALL * ON_BALL;
}

enum mark_style defence_textbook_style(struct vec opponent)
{
	if (opponent.x > -PITCH_BOX_X)
		return STYLE_BALL;
	return fabs(opponent.y) <= PITCH_BOX_HALF_WIDTH ? STYLE_GOAL : STYLE_BISECTOR;
}

struct vec defence_mark_direction(enum mark_style style, struct vec opponent, struct vec ball)
{
	if (style != STYLE_BISECTOR)
		return vec_unit(vec_sub(style == STYLE_GOAL ? OWN_GOAL : ball, opponent));
	return vec_unit(
		vec_add(vec_unit(vec_sub(OWN_GOAL, opponent)), vec_unit(vec_sub(ball, opponent))));
}

static bool is_blocking(struct vec place, struct vec ball)
{
	struct vec offset = vec_sub(place, ball);

	return vec_dot(offset, offset) <= BLOCK_RANGE * BLOCK_RANGE &&
		vec_dot(offset, vec_unit(vec_sub(OWN_GOAL, ball))) >=
		BLOCK_COSINE * vec_length(offset);
}

static bool is_pressing(const struct stand *stand, int defender)
{
	const struct outfield *team = &stand->defenders;
	struct vec place = team->places[defender];

	if (stand->frame == 0 ||
		vec_distance_squared(place, team->ball) > PRESS_RANGE * PRESS_RANGE)
		return false;
	struct vec before =
		survey_place(stand->survey, stand->frame - 1, team->players[defender], stand->side);
	struct vec step = vec_sub(place, before);
	double closing = vec_dot(step, vec_unit(vec_sub(team->ball, place)));

	return defence_is_on_ball(place, team->ball) ||
		(closing >= PRESS_SPEED && closing >= PRESS_COSINE * vec_length(step));
}

static bool are_in_mark_range(const struct match *match, int frame, int player, int other)
{
	const struct player *players =
		match_frame(match, (int)clamp(frame, 0, match->frames.count - 1))->players;

	return vec_distance_squared(players[player].pos, players[other].pos) <=
		MARK_RANGE * MARK_RANGE;
}

/* The place in `stand` of the nearest opponent whom the defender stays with, or NOBODY. */
static int find_marked(const struct stand *stand, int defender)
{
	const struct match *match = stand->survey->replay->match;
	int player = stand->defenders.players[defender];
	double least = MARK_RANGE * MARK_RANGE;
	int marked = NOBODY;

	for (int i = 0; i < stand->opponent_count; i++) {
		double squared = vec_distance_squared(
			stand->opponent_places[i], stand->defenders.places[defender]);

		if (squared <= least &&
			are_in_mark_range(
				match, stand->frame - MARK_SPAN, player, stand->opponents[i]) &&
			are_in_mark_range(
				match, stand->frame + MARK_SPAN, player, stand->opponents[i])) {
			least = squared;
			marked = i;
		}
	}
	return marked;
}

static void count_style(
	struct vec place, struct vec opponent, struct vec ball, struct player_shape *player)
{
	enum mark_style nearest = STYLE_GOAL;
	double best = -INFINITY;

	for (enum mark_style style = 0; style < MARK_STYLES; style++) {
		double along = vec_dot(
			vec_sub(place, opponent), defence_mark_direction(style, opponent, ball));

		if (along > best) {
			best = along;
			nearest = style;
		}
	}
	player->style_cycles[nearest]++;
	player->textbook_cycles += nearest == defence_textbook_style(opponent);
}

/* His own home counts, and so does the one that he has taken over. */
static bool is_holding(const struct stand *stand, int defender)
{
	const struct outfield *team = &stand->defenders;
	int role = stand->survey->roles[stand->frame][team->players[defender]];
	double radius = survey_home_radius(team->places[defender], team->ball);

	for (int i = 0; i < team->count; i++)
		if ((i == defender || team->players[i] == role) &&
			vec_distance_squared(team->places[defender], team->homes[i]) <=
				radius * radius)
			return true;
	return false;
}

static enum defence_action judge(const struct stand *stand, int defender, int *marked)
{
	if (is_blocking(stand->defenders.places[defender], stand->defenders.ball))
		return ACTION_BLOCK;
	if (is_pressing(stand, defender))
		return ACTION_PRESS;
	*marked = find_marked(stand, defender);
	if (*marked != NOBODY)
		return ACTION_MARK;
	return is_holding(stand, defender) ? ACTION_HOLD : ACTION_OUT_OF_POSITION;
}

static void find_opponents(struct stand *stand)
{
	const struct frame *shown = match_frame(stand->survey->replay->match, stand->frame);
	int first = player_index(side_other(stand->side), 1);

	stand->opponent_count = 0;
	for (int i = first; i < first + TEAM_PLAYERS; i++) {
		const struct player *player = &shown->players[i];

		if (!player_is_on_pitch(player) || player_is_goalie(player) ||
			defence_is_on_ball(player->pos, shown->ball))
			continue;
		stand->opponents[stand->opponent_count] = i;
		stand->opponent_places[stand->opponent_count++] =
			pitch_view(stand->side, player->pos);
	}
}

static void judge_frame(struct stand *stand, int16_t *marks, struct shape *shape)
{
	const struct outfield *team = &stand->defenders;
	int astray = 0;

	survey_outfield(stand->survey, stand->frame, stand->side, &stand->defenders);
	find_opponents(stand);
	for (int i = 0; i < team->count; i++) {
		struct player_shape *player = &shape->players[team->players[i]];
		int marked = NOBODY;
		enum defence_action action = judge(stand, i, &marked);

		player->action_cycles[action]++;
		astray += action == ACTION_OUT_OF_POSITION;
		if (marked == NOBODY)
			continue;
		marks[team->players[i]] = (int16_t)stand->opponents[marked];
		shape->pairings[team->players[i]][stand->opponents[marked]].marked++;
		count_style(team->places[i], stand->opponent_places[marked], team->ball, player);
	}
	if (stand->survey->spread_out[stand->frame])
		by_ball_add(&stand->astray, team->ball, astray, team->count);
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

void defence_find(struct survey *survey, enum side side, struct shape *shape)
{
	struct stand stand = { .survey = survey, .side = side };
	int first = player_index(side, 1);

	for (; stand.frame < survey->replay->match->frames.count; stand.frame++) {
		for (int i = first; i < first + TEAM_PLAYERS; i++)
			survey->marks[stand.frame][i] = NOBODY;
		if (survey->possessions.owners[stand.frame] == side_other(side))
			judge_frame(&stand, survey->marks[stand.frame], shape);
	}
	struct team_shape *team = &shape->teams[side];

	sum_up(&shape->players[first], team);
	for (enum third third = 0; third < THIRDS; third++)
		team->spaces[third].out_of_position = by_ball_mean(&stand.astray, third);
	team->out_of_position_adjusted = (team->spaces[THIRD_OWN].out_of_position +
						 team->spaces[THIRD_MIDDLE].out_of_position) /
		2;
}
