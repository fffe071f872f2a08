/* set_pieces.csv: how each restart was played, and what came of it. */
#include "analysis/table/shape_tables.h"

struct piece_row {
	struct set_piece piece;
	const char *delivery, *outcome, *played;
	bool shot, goal;
};

#define FIELD(field) COLUMN(piece_row, field)
#define AS(column, field) COLUMN_AS(column, piece_row, piece.field)
#define REAL(column, field, places) AS(column, field), .type = COLUMN_REAL, .decimals = (places)

static const struct column COLUMNS[] = {
	{ AS("unum", restart.player), .type = COLUMN_UNUM, .doc = "The taker's number." },
	{ AS("kind", kind), .type = COLUMN_TEXT,
		.doc = "The kind of restart: kick_off, kick_in, corner, goal_kick, free_kick, "
		       "indirect_free_kick, or keeper_ball, which follows a catch." },
	{ FIELD(delivery), .type = COLUMN_TEXT,
		.doc = "The delivery is long if its length is 20 m or more, and otherwise short. "
		       "The delivery is the first kick that the taker did not play for himself." },
	{ FIELD(outcome), .type = COLUMN_TEXT,
		.doc = "What came of the restart. It is goal or shot if one followed within 50 "
		       "cycles and three passes. Otherwise it is kept if the delivery reached a "
		       "team-mate. It is lost if the delivery did not, or if the referee then "
		       "whistled against the side, as for offside. It is unfinished if the log "
		       "ends first." },
	{ FIELD(shot), .type = COLUMN_FLAG, .doc = "1 if the outcome is shot or goal." },
	{ FIELD(goal), .type = COLUMN_FLAG, .doc = "1 if the outcome is goal." },
	{ FIELD(played), .type = COLUMN_TEXT,
		.doc = "What the delivery was meant as: pass, shot, clear, dribble or hold." },
	{ AS("receiver", delivery.receiver), .type = COLUMN_UNUM,
		.doc = "The team-mate whom a pass was meant for." },
	{ REAL("length", length, 2),
		.doc = "For a pass, the metres to its target. For another kick, the metres that "
		       "the ball would have rolled untouched." },
	{ AS("wait", wait), .type = COLUMN_INT,
		.doc = "How many frames passed from the award to the kick." },
	{ REAL("threat", threat, 4),
		.doc = "The side's threat just before the kick, which is the probability that it "
		       "scores within 150 frames." },
	{ REAL("cost", cost, 4),
		.doc = "What a lost restart cost, in goals. It is worked out as in chains.csv, "
		       "from before the kick to where the ball was lost." },
	{ REAL("x", restart.start.x, 2), .doc = "The ball's x before the kick, in metres." },
	{ REAL("y", restart.start.y, 2), .doc = "The ball's y before the kick, in metres." },
	{ REAL("end_x", delivery.end.x, 2),
		.doc = "The ball's x where the delivery was next played, left play or went in." },
	{ REAL("end_y", delivery.end.y, 2),
		.doc = "The ball's y where the delivery was next played, left play or went in." },
};

static void write_set_pieces(const struct analysis *analysis, struct row_writer *writer)
{
	ARRAY_EACH (piece, &analysis->set_pieces.list) {
		const struct event *restart = &piece->restart;
		struct side_moment moment = side_moment_at(analysis, restart->frame, restart->side);
		struct piece_row row = {
			.piece = *piece,
			.delivery = piece->is_long ? "long" : "short",
			.outcome = event_outcome_name(restart->outcome),
			.played = event_is_kick(&piece->delivery)
				? event_kind_name(piece->delivery.kind)
				: NULL,
			.shot = restart->outcome == ENDED_SHOT || restart->outcome == ENDED_GOAL,
			.goal = restart->outcome == ENDED_GOAL,
		};

		ROW_WRITE(writer, &moment, &row);
	}
}

const struct table set_pieces_table = {
	.name = "set_pieces",
	.doc = "One row for each restart that a side was awarded and took, at the frame that shows "
	       "the kick.",
	.groups = { &side_moment_columns, GROUP_OF(COLUMNS) },
	.write = write_set_pieces,
	.attack_view = true,
};
