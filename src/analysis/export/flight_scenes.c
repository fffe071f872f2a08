/* onetwo export flights: each flight's first frame, a row for each player, and how it ended. */
#include "analysis/export/exports.h"
#include "analysis/export/pose.h"
#include "replay/scenes.h"

struct flight_row {
	int frame, cycle, kicker, next_player, steps;
	const char *touch, *outcome;
	struct vec ball, ball_vel;
	bool scored;
};

struct player_row {
	int type, frozen, unseen;
	double misses, lateness, tackles;
	bool offside;
};

#define BALL(name, field) COLUMN_AS(name, flight_row, field), .type = COLUMN_REAL, .decimals = 4
#define FLIGHT(field) COLUMN(flight_row, field)
#define REAL(row, field, places) COLUMN(row, field), .type = COLUMN_REAL, .decimals = (places)

static const struct column FLIGHT_COLUMNS[] = {
	{ FLIGHT(frame), .type = COLUMN_INT, .key = true, .doc = "The frame that shows the kick." },
	{ FLIGHT(cycle), .type = COLUMN_INT, .doc = "That frame's cycle." },
	{ FLIGHT(scored), .type = COLUMN_FLAG,
		.doc = "1 if `intercept` scores the flight by default." },
	{ FLIGHT(touch), .type = COLUMN_TEXT, .doc = "What started the flight: kick or tackle." },
	{ COLUMN_AS("kicker_side", flight_row, kicker), .type = COLUMN_SIDE,
		.doc = "The kicker's side: l or r." },
	{ COLUMN_AS("kicker_unum", flight_row, kicker), .type = COLUMN_UNUM, .doc = "His number." },
	{ BALL("ball_x", ball.x), .doc = "The ball's x after its first step, in metres." },
	{ BALL("ball_y", ball.y), .doc = "The ball's y after its first step, in metres." },
	{ BALL("ball_vx", ball_vel.x),
		.doc = "The ball's velocity along x after decay, which is its next step." },
	{ BALL("ball_vy", ball_vel.y), .doc = "The ball's velocity along y after decay." },
	{ FLIGHT(outcome), .type = COLUMN_TEXT,
		.doc = "How the flight ended, as in flights.csv. This column and the next three "
		       "tell what happened after the kick, so a predictor must not read them." },
	{ COLUMN_AS("next_side", flight_row, next_player), .type = COLUMN_SIDE,
		.doc = "The side that touched the ball next, if the flight was kept or lost." },
	{ COLUMN_AS("next_unum", flight_row, next_player), .type = COLUMN_UNUM,
		.doc = "The number of the player who touched the ball next." },
	{ FLIGHT(steps), .type = COLUMN_INT, .doc = "Frames from the kick to the flight's end." },
};

static const struct column PLAYER_COLUMNS[] = {
	{ COLUMN(player_row, offside), .type = COLUMN_FLAG,
		.doc = "1 for a team-mate of the kicker who was offside at the kick." },
	{ COLUMN(player_row, frozen), .type = COLUMN_INT,
		.doc = "Steps for which a tackle or a foul still keeps him from acting." },
	{ COLUMN(player_row, unseen), .type = COLUMN_INT,
		.doc = "Frames since he had the ball in view, up to 4." },
	{ REAL(player_row, misses, 5),
		.doc = "The share of balls so far that his side's fastest player to the ball did "
		       "not get." },
	{ REAL(player_row, lateness, 5),
		.doc = "When that fastest player did get the ball, how many steps later than "
		       "possible he was on average." },
	{ REAL(player_row, tackles, 5),
		.doc = "The share of the balls that his side has won so far that it won by a "
		       "tackle." },
	{ COLUMN(player_row, type), .type = COLUMN_INT, .doc = "His player type." },
};

#define SERVER(field)                                                                              \
	{                                                                                          \
		REAL(physics, field, 4), .doc = "The server's parameter of this name."             \
	}

static const struct column SERVER_COLUMNS[] = { SERVER(ball_size), SERVER(ball_decay),
	SERVER(ball_rand), SERVER(player_accel_max), SERVER(maxmoment), SERVER(max_dash_power),
	SERVER(min_dash_power), SERVER(dash_angle_step), SERVER(side_dash_rate),
	SERVER(back_dash_rate), SERVER(tackle_dist), SERVER(tackle_width), SERVER(tackle_exponent),
	SERVER(catchable_area_l), SERVER(catchable_area_w), SERVER(max_catch_angle),
	{ COLUMN(physics, two_legs), .type = COLUMN_FLAG,
		.doc = "1 if the server has the two-legged dash." } };

const struct table flight_scenes_table = { .name = "flights",
	.doc = "One row for each flight and each player on the pitch, in the frame that shows the "
	       "kick. Parameters have the server's names. What a "
	       "log does not record has the value that the predictors assume.",
	.groups = { &(const struct column_group)COLUMN_GROUP(FLIGHT_COLUMNS), &pose_columns,
		&(const struct column_group)COLUMN_GROUP(PLAYER_COLUMNS), &player_type_columns,
		&(const struct column_group)COLUMN_GROUP(SERVER_COLUMNS) } };

static struct player_row describe(
	const struct match *match, int frame, const struct scene *scene, int index)
{
	const struct player *player = &match_frame(match, frame)->players[index];
	const struct habits *habits = &scene->habits[player_side(index)];

	return (struct player_row){
		.offside = scene->offside >> index & 1,
		.frozen = scene->actors[index].frozen,
		.unseen = scene->actors[index].unseen,
		.misses = habits->misses,
		.lateness = habits->lateness,
		.tackles = habits->tackles,
		.type = player->type,
	};
}

void flight_scenes_write(const struct replay *replay, enum side view, struct row_writer *writer)
{
	ARRAY_EACH (flight, &replay->flights) {
		struct scene scene;

		scene_from_frame(replay, flight->frame, flight->player, &scene);
		const struct flight_row common = {
			.frame = flight->frame,
			.cycle = match_frame(replay->match, flight->frame)->cycle,
			.scored = flight_is_scored(replay, flight),
			.touch = flight->kind == TOUCH_KICK ? "kick" : "tackle",
			.kicker = flight->player,
			.ball = pitch_view(view, scene.ball),
			.ball_vel = pitch_view(view, scene.ball_vel),
			.outcome = replay_outcome_name(flight->outcome),
			.next_player = flight->next_player,
			.steps = flight->end_frame - flight->frame,
		};

		EACH_PLAYER (i, scene.present) {
			struct player_row row = describe(replay->match, flight->frame, &scene, i);
			struct pose pose = pose_of(replay->match, flight->frame, i, view);

			ROW_WRITE(
				writer, &common, &pose, &row, scene.actors[i].type, scene.physics);
		}
	}
}
