#include "behaviour/standing.h"

#include "game/squad.h"
#include "game/zone.h"

/*
 * A place is moved to where it would be with the ball in the middle of its third or lane, by the
 * metres that a usual outfield player follows the ball for each of its own.
 */
static const double FOLLOWS_ALONG = 0.6, FOLLOWS_ACROSS = 0.3;
static const double THIRD_LENGTH = 2 * PITCH_FINAL_THIRD_X;
static const double LANE_WIDTH = 2 * PITCH_HALF_WIDTH / ZONE_LANES;

/* Metres from the ball. */
static const double KEEPER_ALERT = 25;
static const double PRESS_FROM = 2, PRESS_TO = 12;

static void sample_place(const struct look *look, int player, struct vec ball, struct vec place,
	struct behaviour *behaviour)
{
	enum side side = player_side(player);
	bool attacks = look->moment->possession == side;
	double follows = !player_is_goalie(&look->now->players[player]);
	int third = (int)pitch_third(ball.x);
	int lane = (ball.y > -LANE_WIDTH / 2) + (ball.y > LANE_WIDTH / 2);

	if (!look->is_play) {
		behaviour_add(behaviour, player,
			attacks ? TRAIT_DEPTH_OWN_RESTART : TRAIT_DEPTH_THEIR_RESTART, look->frame,
			place.x - follows * FOLLOWS_ALONG * ball.x);
		return;
	}
	behaviour_add(behaviour, player,
		(attacks ? TRAIT_DEPTH_ATTACK_OWN : TRAIT_DEPTH_DEFENCE_OWN) + third, look->frame,
		place.x -
			follows * FOLLOWS_ALONG * (ball.x - (third - THIRD_MIDDLE) * THIRD_LENGTH));
	behaviour_add(behaviour, player, TRAIT_ACROSS_LEFT + lane, look->frame,
		place.y - follows * FOLLOWS_ACROSS * (ball.y - (lane - LANE_CENTRE) * LANE_WIDTH));
	if (attacks && follows)
		behaviour_count(behaviour, player, TRAIT_OFFSIDE, look->frame,
			place.x > look->moment->offside_line[side], place.x - ball.x);
}

static void sample_keeper(const struct look *look, int keeper, struct vec ball, struct vec place,
	struct behaviour *behaviour)
{
	struct vec out = vec_sub(place, PITCH_OWN_GOAL), to_ball = vec_sub(ball, PITCH_OWN_GOAL);

	if (vec_length(to_ball) > KEEPER_ALERT)
		return;
	behaviour_add(behaviour, keeper, TRAIT_KEEPER_OUT, look->frame, vec_length(out));
	behaviour_add(behaviour, keeper, TRAIT_KEEPER_OFF_LINE, look->frame,
		fabs(vec_cross(vec_unit(to_ball), out)));
}

static void sample_press(const struct look *look, int player, struct behaviour *behaviour)
{
	const struct player *was = &look->now->players[player], *is = &look->now[1].players[player];
	struct vec to_ball = vec_sub(look->now->ball, was->pos);
	double gap = vec_length(to_ball);

	if (gap >= PRESS_FROM && gap <= PRESS_TO && player_is_on_pitch(is))
		behaviour_add(behaviour, player, TRAIT_PRESS_PACE, look->frame,
			vec_dot(vec_sub(is->pos, was->pos), to_ball) / gap /
				look_top_speed(look->match, was, was->effort));
}

static void sample_defence(const struct look *look, enum side side, const struct squad *ours,
	struct behaviour *behaviour)
{
	struct vec ball = pitch_view(side, look->now->ball);
	struct squad theirs, ways;

	if (look->nearest[side] != NOBODY && !(look->moment->kickable & players_of_side(side)) &&
		look->moment->kickable)
		sample_press(look, look->nearest[side], behaviour);
	if (ball.x > 0 || look->nearest[side_other(side)] == NOBODY)
		return;
	squad_in_frame(look->now, side_other(side), side, &theirs);
	squad_to_nearest(ours, &theirs, &ways);
	EACH_PLAYER (i, players_of_side_with(look->now, side, STATE_STAND)) {
		int slot = player_unum(i) - 1;

		if (player_is_goalie(&look->now->players[i]))
			sample_keeper(look, i, ball, squad_position(ours, slot), behaviour);
		else
			behaviour_add(behaviour, i, TRAIT_MARKING_GAP, look->frame,
				vec_length(squad_position(&ways, slot)));
	}
}

void standing_sample(const struct look *look, struct behaviour *behaviour)
{
	if (look->moment->possession == SIDE_NONE)
		return;
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
		struct vec ball = pitch_view(side, look->now->ball);
		struct squad ours;

		squad_in_frame(look->now, side, side, &ours);
		/* The player nearest to the ball goes for it, and holds no place. */
		EACH_PLAYER (i, players_of_side_with(look->now, side, STATE_STAND))
			if (i != look->nearest[side])
				sample_place(look, i, ball,
					squad_position(&ours, player_unum(i) - 1), behaviour);
		if (look->is_play && look->moment->possession != side)
			sample_defence(look, side, &ours, behaviour);
	}
}

/* Each situation counts the same, whoever was on top. Empty unless he was seen in all of them. */
static struct trait_tally mean_of(const struct trait_tally *first, const struct trait_tally *last)
{
	const struct trait_tally *commonest = first;
	double sum = 0;
	int cases = 0;

	for (const struct trait_tally *part = first; part <= last; part++) {
		if (part->cases == 0)
			return *part;
		sum += part->sum / part->cases;
		cases += part->cases;
		commonest = part->cases > commonest->cases ? part : commonest;
	}
	return (struct trait_tally){ cases * sum / (double)(last - first + 1), cases,
		{ commonest->examples[0] } };
}

void standing_finish(struct behaviour *behaviour)
{
	for (int i = 0; i < MATCH_PLAYERS; i++) {
		struct trait_tally *his = behaviour->tallies[i];

		his[TRAIT_DEPTH] =
			mean_of(&his[TRAIT_DEPTH_ATTACK_OWN], &his[TRAIT_DEPTH_DEFENCE_FINAL]);
		his[TRAIT_ACROSS] = mean_of(&his[TRAIT_ACROSS_LEFT], &his[TRAIT_ACROSS_RIGHT]);
	}
}
