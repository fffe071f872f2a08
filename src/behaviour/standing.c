#include "behaviour/standing.h"

#include "game/zone.h"

/*
 * A place is moved to where it would be with the ball in the middle of its third or lane, by the
 * metres that a usual outfield player follows the ball for each of its own.
 */
static const double FOLLOWS_ALONG = 0.6, FOLLOWS_ACROSS = 0.3;
static const double THIRD_LENGTH = 2 * PITCH_FINAL_THIRD_X;
static const double LANE_WIDTH = 2 * PITCH_HALF_WIDTH / ZONE_LANES;
static const double BOX_MIDDLE = (PITCH_BOX_X + PITCH_HALF_LENGTH) / 2;

/* One player in a look, in his team's view. */
struct stand {
	const struct look *look;
	int player;
	bool attacks, is_outfield;
	struct vec ball, place;
	double middle; /* the mean y of his team's outfield players */
};

/* `ball_x` is where the ball is taken to be. */
static void add_depth(const struct stand *stand, enum measure_id measure, double ball_x)
{
	look_add(stand->look, stand->player, measure,
		stand->place.x - stand->is_outfield * FOLLOWS_ALONG * (stand->ball.x - ball_x));
}

static void sample_place(const struct stand *stand)
{
	int third = (int)pitch_third(stand->ball.x);
	int lane = (stand->ball.y > -LANE_WIDTH / 2) + (stand->ball.y > LANE_WIDTH / 2);
	double off_lane = stand->ball.y - (lane - LANE_CENTRE) * LANE_WIDTH;

	if (!stand->look->is_play) {
		add_depth(stand,
			stand->attacks ? MEASURE_DEPTH_OWN_RESTART : MEASURE_DEPTH_THEIR_RESTART,
			0);
		return;
	}
	add_depth(stand,
		(stand->attacks ? MEASURE_DEPTH_ATTACK_OWN : MEASURE_DEPTH_DEFENCE_OWN) + third,
		(third - THIRD_MIDDLE) * THIRD_LENGTH);
	look_add(stand->look, stand->player, MEASURE_ACROSS_LEFT + lane,
		stand->place.y - stand->is_outfield * FOLLOWS_ACROSS * off_lane);
	if (stand->is_outfield)
		look_add(stand->look, stand->player,
			stand->attacks ? MEASURE_WIDTH_ATTACK : MEASURE_WIDTH_DEFENCE,
			fabs(stand->place.y - stand->middle));
}

static void sample_near_goal(const struct stand *stand)
{
	if (!stand->is_outfield || stand->attacks != (stand->ball.x > 0))
		return;
	if (!stand->attacks) {
		add_depth(stand, MEASURE_DEPTH_DEFENCE_BOX, -BOX_MIDDLE);
		return;
	}
	add_depth(stand, MEASURE_DEPTH_ATTACK_BOX, BOX_MIDDLE);
	/* So near the goal, a player places himself by it and not by his team. */
	look_add(stand->look, stand->player, MEASURE_WIDTH_ATTACK_BOX, fabs(stand->place.y));
	look_add(stand->look, stand->player, MEASURE_BALL_SIDE_BOX,
		stand->ball.y < 0 ? -stand->place.y : stand->place.y);
}

/* The player nearest to the ball goes for it, and holds no place. */
static void each_stand(const struct look *look, void (*sample)(const struct stand *))
{
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
		struct stand stand = { look, .attacks = look->moment->possession == side,
			.ball = pitch_view(side, look->now->ball) };

		EACH_PLAYER (i, look->outfield[side])
			stand.middle += pitch_view(side, look->now->players[i].pos).y;
		stand.middle /= fmax(1, __builtin_popcount(look->outfield[side]));
		EACH_PLAYER (i, players_of_side_with(look->now, side, STATE_STAND)) {
			stand.player = i;
			stand.is_outfield = look->outfield[side] >> i & 1;
			stand.place = pitch_view(side, look->now->players[i].pos);
			if (i != look->nearest[side])
				sample(&stand);
		}
	}
}

void standing_sample(const struct look *look)
{
	each_stand(look, sample_place);
}

void standing_sample_near_goal(const struct look *look)
{
	each_stand(look, sample_near_goal);
}

/* Each situation counts the same, whoever was on top. Empty unless he was seen in all of them. */
static struct case_tally mean_of(const struct case_tally *parts, int count)
{
	const struct case_tally *commonest = parts;
	double mean = 0, variance = 0; /* of that mean */
	int cases = 0;

	for (int i = 0; i < count; i++) {
		const struct case_tally *part = &parts[i];

		if (part->cases == 0)
			return *part;
		double own = part->sum / part->cases;

		mean += own / count;
		variance += (part->squares / part->cases - own * own) / part->cases / count / count;
		cases += part->cases;
		commonest = part->cases > commonest->cases ? part : commonest;
	}
	return (struct case_tally){ cases * mean, cases * (mean * mean + cases * variance), cases,
		{ { commonest->examples[0].frame, (float)mean } } };
}

/* A standard deviation is known as well as a mean whose cases have half the variance. */
static struct case_tally spread_of(struct case_tally place)
{
	if (place.cases == 0)
		return place;
	double mean = place.sum / place.cases;
	double spread = sqrt(fmax(0, place.squares / place.cases - mean * mean));

	return (struct case_tally){ place.cases * spread, place.cases * 1.5 * spread * spread,
		.cases = place.cases };
}

void standing_finish(struct behaviour *behaviour)
{
	for (int i = 0; i < MATCH_PLAYERS; i++) {
		struct case_tally *his = behaviour->tallies[i];
		struct case_tally depths[2 * THIRDS], spreads[ZONE_LANES];

		for (int third = 0; third < THIRDS; third++) {
			depths[third] = his[MEASURE_DEPTH_ATTACK_OWN + third];
			depths[THIRDS + third] = his[MEASURE_DEPTH_DEFENCE_OWN + third];
		}
		for (int lane = 0; lane < ZONE_LANES; lane++)
			spreads[lane] = spread_of(his[MEASURE_ACROSS_LEFT + lane]);
		his[MEASURE_DEPTH] = mean_of(depths, COUNT_OF(depths));
		his[MEASURE_ACROSS] = mean_of(&his[MEASURE_ACROSS_LEFT], ZONE_LANES);
		his[MEASURE_STRAYING] = mean_of(spreads, ZONE_LANES);
	}
}
