/* attacks.csv. */
#include "analysis/table/shape_tables.h"

#define PLACE(name, field) COLUMN_AS(name, attack, field), .type = COLUMN_REAL, .decimals = 2

static const struct column COLUMNS[] = {
	{ COLUMN(attack, type), .type = COLUMN_TEXT,
		.doc = "The attack is a counter if the ball was won in open play in the side's own "
		       "half, and brought to the final third at 0.7 m a cycle or more without a "
		       "stoppage. Otherwise it is wing if it entered that third wider than the "
		       "penalty area, and central if not." },
	{ COLUMN(attack, origin), .type = COLUMN_TEXT,
		.doc = "How the possession began: win, restart or loose_ball." },
	{ COLUMN(attack, outcome), .type = COLUMN_TEXT,
		.doc = "The outcome is goal if the side scored, and otherwise shot if it shot. Any "
		       "other attack ended as lost, stoppage or unfinished." },
	{ COLUMN(attack, first_frame), .type = COLUMN_INT,
		.doc = "The frame in which the possession began." },
	{ COLUMN(attack, end_frame), .type = COLUMN_INT,
		.doc = "The first frame after the possession." },
	{ COLUMN(attack, cycles_to_entry), .type = COLUMN_INT,
		.doc = "Cycles from the start of the possession until the ball entered the final "
		       "third. It is 0 if the possession began there." },
	{ COLUMN(attack, passes), .type = COLUMN_INT,
		.doc = "How many passes were played in the possession." },
	{ COLUMN(attack, shots), .type = COLUMN_INT,
		.doc = "How many shots were taken in the possession." },
	{ COLUMN(attack, reached_box), .type = COLUMN_FLAG,
		.doc = "1 if the team played the ball in the penalty area." },
	{ COLUMN(attack, peak_threat), .type = COLUMN_REAL, .decimals = 4,
		.doc = "The highest threat in the possession, which is max_threat in chains.csv." },
	{ PLACE("start_x", start.x),
		.doc = "The x at which the possession began, in metres and in the log's "
		       "coordinates." },
	{ PLACE("start_y", start.y), .doc = "The y at which the possession began." },
	{ PLACE("x", entry.x), .doc = "The ball's x as it entered the final third." },
	{ PLACE("y", entry.y), .doc = "The ball's y as it entered the final third." },
};

static void write_attacks(const struct analysis *analysis, struct row_writer *writer)
{
	ARRAY_EACH (attack, &analysis->shape.attacks) {
		struct side_moment moment = side_moment_at(analysis, attack->frame, attack->side);

		ROW_WRITE(writer, &moment, attack);
	}
}

const struct table attacks_table = {
	.name = "attacks",
	.doc = "One row for each attack, at the frame in which the ball entered the final third. "
	       "An attack is a possession in which a side played the ball in that third, or "
	       "scored.",
	.groups = { &side_moment_columns, GROUP_OF(COLUMNS) },
	.write = write_attacks,
};
