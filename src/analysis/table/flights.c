/* flights.csv: what became of each kick, beside what the predictor expected. */
#include "analysis/analysis.h"
#include "analysis/tables.h"
#include "store/csv/row.h"

struct flight_row {
	int frame, cycle, player, next_player, steps, pred_player, pred_steps;
	const char *touch, *outcome;
	double x, y, speed, p_lost, pred_x, pred_y;
	bool scored;
};

#define FIELD(field) COLUMN(flight_row, field)
#define AS(column, field) COLUMN_AS(column, flight_row, field)

static const struct column COLUMNS[] = {
	{ FIELD(frame), .type = COLUMN_INT, .key = true,
		.doc = "The frame that shows the kick, counted from 0." },
	{ FIELD(cycle), .type = COLUMN_INT, .doc = "That frame's cycle, as a monitor shows it." },
	{ AS("side", player), .type = COLUMN_SIDE,
		.doc = "The kicker's side: l or r. If both sides kick at once, the kicker is the "
		       "player who was nearer to the ball." },
	{ AS("unum", player), .type = COLUMN_UNUM, .doc = "The kicker's number." },
	{ FIELD(outcome), .type = COLUMN_TEXT,
		.doc = "How the flight ended. It is kept if the kicker's side touched the ball "
		       "next, lost if the other side did, and contested if both did. Otherwise it "
		       "is stoppage, or unfinished if the log ends or has a gap." },
	{ AS("next_side", next_player), .type = COLUMN_SIDE,
		.doc = "The side that touched the ball next, if the flight was kept or lost." },
	{ AS("next_unum", next_player), .type = COLUMN_UNUM,
		.doc = "The number of the player who touched the ball next." },
	{ FIELD(steps), .type = COLUMN_INT, .doc = "Frames from the kick to the flight's end." },
	{ FIELD(p_lost), .type = COLUMN_REAL, .decimals = 4,
		.doc = "The predicted probability that the other side touches the ball next." },
	{ AS("pred_side", pred_player), .type = COLUMN_SIDE,
		.doc = "The side of the player who is likeliest to touch the ball next. It is "
		       "empty if no one can reach the ball." },
	{ AS("pred_unum", pred_player), .type = COLUMN_UNUM,
		.doc = "The number of that likeliest player." },
	{ FIELD(pred_steps), .type = COLUMN_INT,
		.doc = "The predicted number of frames until he touches the ball." },
	{ FIELD(pred_x), .type = COLUMN_REAL, .decimals = 2,
		.doc = "The x at which he is predicted to play the ball, in metres." },
	{ FIELD(pred_y), .type = COLUMN_REAL, .decimals = 2,
		.doc = "The y at which he is predicted to play the ball, in metres." },
	{ FIELD(touch), .type = COLUMN_TEXT, .doc = "What started the flight: kick or tackle." },
	{ FIELD(x), .type = COLUMN_REAL, .decimals = 2,
		.doc = "The ball's x in the frame that shows the kick, in metres." },
	{ FIELD(y), .type = COLUMN_REAL, .decimals = 2,
		.doc = "The ball's y in the frame that shows the kick, in metres." },
	{ FIELD(speed), .type = COLUMN_REAL, .decimals = 2,
		.doc = "The speed at which the ball left the foot, in metres per cycle." },
	{ FIELD(scored), .type = COLUMN_FLAG,
		.doc = "1 if `intercept` scores the flight by default. That takes a kick by one "
		       "player alone, which leaves his reach at 1 m per cycle or more and ends in "
		       "one player's touch." },
};

/* The flight of a kick that is an event has been predicted already. */
static struct outlook outlook_of(const struct analysis *analysis, const struct flight *flight)
{
	const struct event *kick = events_kick_at(&analysis->events, flight->frame, flight->player);
	struct prediction prediction;

	if (kick)
		return kick->outlook;
	predict_flight(&analysis->options->predictor, &analysis->replay, flight, &prediction);
	return prediction_outlook(&prediction);
}

static void write_flights(const struct analysis *analysis, struct row_writer *writer)
{
	ARRAY_EACH (flight, &analysis->replay.flights) {
		const struct frame *frame = match_frame(analysis->match, flight->frame);
		struct outlook outlook = outlook_of(analysis, flight);
		struct chance taker = outlook.player != NOBODY
			? outlook.taker
			: (struct chance){ .steps = CELL_EMPTY, .point = { NAN, NAN } };
		struct flight_row row = {
			.frame = flight->frame,
			.cycle = frame->cycle,
			.player = flight->player,
			.outcome = replay_outcome_name(flight->outcome),
			.next_player = flight->next_player,
			.steps = flight->end_frame - flight->frame,
			.p_lost = outlook.p_lost,
			.pred_player = outlook.player,
			.pred_steps = taker.steps,
			.pred_x = taker.point.x,
			.pred_y = taker.point.y,
			.touch = flight->kind == TOUCH_KICK ? "kick" : "tackle",
			.x = frame->ball.x,
			.y = frame->ball.y,
			.speed = vec_length(frame->ball_vel) / analysis->match->physics.ball_decay,
			.scored = flight_is_scored(&analysis->replay, flight),
		};
		ROW_WRITE(writer, &row);
	}
}

const struct table flights_table = {
	.name = "flights",
	.doc = "One row for each flight. A flight lasts from a kick or tackle in open play to the "
	       "next touch or stoppage.",
	.groups = { &(const struct column_group)COLUMN_GROUP(COLUMNS) },
	.write = write_flights,
};
