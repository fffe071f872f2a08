#include "behaviour/supporting.h"

/* In metres. Beyond these, more distance makes no difference to a pass. */
static const double PASS_RANGE = 25, MOST_ROOM = 12, MARKED = 6, NEAR_LINE = 10;
static const double WIDEST_LANE = 45; /* degrees */

/* The angle at the ball between him and the opponent who is most in the way. */
static double open_lane(const struct look *look, int player, uint32_t rivals)
{
	struct vec to_him = vec_sub(look->now->players[player].pos, look->now->ball);
	struct vec way = vec_unit(to_him);
	double reach = vec_length(to_him), tangent = 1;

	EACH_PLAYER (i, rivals) {
		struct vec to_rival = vec_sub(look->now->players[i].pos, look->now->ball);
		double along = vec_dot(way, to_rival), aside = fabs(vec_cross(way, to_rival));

		if (along < reach && aside < tangent * along)
			tangent = aside / along;
	}
	return tangent < 1 ? vec_angle((struct vec){ 1, tangent }) : WIDEST_LANE;
}

static void sample_offer(const struct look *look, int player, double ball_x)
{
	enum side side = player_side(player);
	uint32_t rivals = look->outfield[side_other(side)];
	struct vec place = look->now->players[player].pos;
	int marker = players_nearest(look->now, rivals, place);

	if (look->moment->kickable & players_of_side(side))
		look_add_pace(
			look, player, MEASURE_FORWARD_RUNS, pitch_view(side, (struct vec){ 1, 0 }));
	if (marker == NOBODY)
		return;
	struct vec away = vec_sub(place, look->now->players[marker].pos);
	double room = fmin(vec_length(away), MOST_ROOM);

	look_add(look, player, MEASURE_FREE_ROOM, room);
	if (ball_x > PITCH_BOX_X)
		look_add(look, player, MEASURE_FREE_ROOM_BOX, room);
	look_add(look, player, MEASURE_OPEN_LANE, open_lane(look, player, rivals));
	if (room < MARKED)
		look_add_pace(look, player, MEASURE_UNMARKING, away);
}

void supporting_sample(const struct look *look)
{
	enum side side = look->moment->possession;
	double ball_x = pitch_view(side, look->now->ball).x;

	EACH_PLAYER (i, look_off_ball(look, side)) {
		struct vec place = look->now->players[i].pos;
		double x = pitch_view(side, place).x, gap = look->moment->offside_line[side] - x;

		behaviour_count(
			look->behaviour, i, MEASURE_OFFSIDE, look->frame, gap < 0, x - ball_x);
		if (ball_x > 0 && gap < NEAR_LINE)
			look_add(look, i, MEASURE_OFFSIDE_GAP, gap);
		if (vec_is_within(place, look->now->ball, PASS_RANGE))
			sample_offer(look, i, ball_x);
	}
}
