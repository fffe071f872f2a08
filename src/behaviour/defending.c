#include "behaviour/defending.h"

/* In metres. */
static const double KEEPER_ALERT = 25, DANGER_RANGE = 30; /* from the goal */
static const double CLOSE = 2, MARKED = 6, FAR = 12;      /* from an opponent or his ball */
enum { BACK_LINE = 4 /* players */ };

static struct vec place_of(const struct look *look, int player)
{
	return look->now->players[player].pos;
}

/* 1 if he stands on the line from a point to his goal, and -1 if straight behind that point. */
static double goal_side(const struct look *look, int player, struct vec point)
{
	struct vec goal = pitch_view(player_side(player), PITCH_OWN_GOAL);

	return vec_dot(
		vec_unit(vec_sub(place_of(look, player), point)), vec_unit(vec_sub(goal, point)));
}

static void sample_closing(const struct look *look, int player, enum measure_id measure)
{
	struct vec to_ball = vec_sub(look->now->ball, place_of(look, player));
	double gap = vec_length(to_ball);

	if (gap >= CLOSE && gap <= FAR)
		look_add_pace(look, player, measure, to_ball);
}

void defending_sample_press(const struct look *look)
{
	enum side side = side_other(look->moment->possession);
	struct vec ball = look->now->ball;
	int first = look->nearest[side];

	if (first == NOBODY || (look->moment->kickable & players_of_side(side)))
		return;
	int second = players_nearest(look->now, look_off_ball(look, side), ball);
	double gap = vec_distance(ball, place_of(look, first));

	sample_closing(look, first, MEASURE_PRESS_PACE);
	if (second != NOBODY)
		sample_closing(look, second, MEASURE_COVER_PACE);
	look_add(look, first, MEASURE_PRESS_GAP, fmin(gap, FAR));
	if (gap <= FAR && pitch_view(side, ball).x < 0)
		look_add(look, first, MEASURE_BLOCKING, goal_side(look, first, ball));
}

static void sample_keeper(const struct look *look, int keeper)
{
	struct vec goal = pitch_view(player_side(keeper), PITCH_OWN_GOAL);
	struct vec out = vec_sub(place_of(look, keeper), goal);
	struct vec to_ball = vec_sub(look->now->ball, goal);

	if (vec_length(to_ball) > KEEPER_ALERT)
		return;
	look_add(look, keeper, MEASURE_KEEPER_OUT, vec_length(out));
	look_add(look, keeper, MEASURE_KEEPER_OFF_LINE, fabs(vec_cross(vec_unit(to_ball), out)));
}

/* An attacker's room is laid at the door of the defender who is nearest to him. */
static void sample_attacker(const struct look *look, enum side side, struct vec attacker)
{
	int marker = players_nearest(look->now, look->outfield[side], attacker);
	struct vec to_him = vec_sub(attacker, place_of(look, marker));
	double gap = vec_length(to_him);

	look_add(look, marker, MEASURE_ATTACKERS_ROOM, fmin(gap, FAR));
	if (gap < MARKED)
		look_add(look, marker, MEASURE_GOAL_SIDE, goal_side(look, marker, attacker));
	if (gap > CLOSE && marker != look->nearest[side])
		look_add_pace(look, marker, MEASURE_MARKING_PACE, to_him);
}

static void sample_marking(const struct look *look, enum side side)
{
	uint32_t rivals = look->outfield[side_other(side)];
	struct vec goal = pitch_view(side, PITCH_OWN_GOAL);

	EACH_PLAYER (i, rivals ? look->outfield[side] : 0) {
		struct vec place = place_of(look, i);

		look_add(look, i, MEASURE_MARKING_GAP,
			vec_distance(
				place, place_of(look, players_nearest(look->now, rivals, place))));
	}
	/* From the goal outwards, since the order picks the typical case and numbers must not. */
	for (uint32_t left = look_off_ball(look, side_other(side)); left;) {
		int next = players_nearest(look->now, left, goal);

		if (!vec_is_within(place_of(look, next), goal, DANGER_RANGE))
			break;
		sample_attacker(look, side, place_of(look, next));
		left &= ~(1U << next);
	}
}

static void sample_line(const struct look *look, enum side side)
{
	const struct vec far_behind = pitch_view(side, (struct vec){ -1e6, 0 });
	uint32_t backs = 0;
	double line = 0;

	for (int i = 0; i < BACK_LINE; i++) {
		int deepest = players_nearest(look->now, look->outfield[side] & ~backs, far_behind);

		if (deepest == NOBODY)
			return;
		backs |= 1U << deepest;
		line += place_of(look, deepest).x / BACK_LINE;
	}
	EACH_PLAYER (i, backs & look_off_ball(look, side))
		look_add(look, i, MEASURE_LINE_LEVEL, fabs(place_of(look, i).x - line));
}

void defending_sample(const struct look *look)
{
	enum side side = side_other(look->moment->possession);

	EACH_PLAYER (i, players_of_side_with(look->now, side, STATE_STAND) & ~look->outfield[side])
		sample_keeper(look, i);
	if (!look->outfield[side])
		return;
	if (pitch_view(side, look->now->ball).x <= 0)
		sample_marking(look, side);
	sample_line(look, side);
}
