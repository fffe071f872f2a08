/* marking.csv, lapses.csv and lost_runners.csv. */
#include "analysis/table/shape_tables.h"

struct marking_row {
	int defender, opponent;
	struct pairing cycles;
};

static const struct column MARKING_COLUMNS[] = {
	{ COLUMN_AS("side", marking_row, defender), .type = COLUMN_SIDE, .key = true,
		.doc = "The defender's side: l or r." },
	{ COLUMN_AS("unum", marking_row, defender), .type = COLUMN_UNUM, .key = true,
		.doc = "His number." },
	{ COLUMN(marking_row, opponent), .type = COLUMN_UNUM, .key = true,
		.doc = "The opponent's number." },
	{ COLUMN_AS("marked", marking_row, cycles.marked), .type = COLUMN_INT,
		.doc = "Cycles in which he marked that opponent." },
	{ COLUMN_AS("planned", marking_row, cycles.planned), .type = COLUMN_INT,
		.doc = "Cycles in which the best marking plan paired the two, in steps of 5." },
	{ COLUMN_AS("marked_as_planned", marking_row, cycles.both), .type = COLUMN_INT,
		.doc = "How many of the planned cycles he really spent marking that opponent." },
};

static void write_marking(const struct analysis *analysis, struct row_writer *writer)
{
	for (int defender = 0; defender < MATCH_PLAYERS; defender++)
		for (int opponent = 0; opponent < MATCH_PLAYERS; opponent++) {
			struct pairing cycles = analysis->shape.pairings[defender][opponent];

			if (cycles.marked > 0 || cycles.planned > 0)
				ROW_WRITE(writer,
					&(struct marking_row){ defender, opponent, cycles });
		}
}

const struct table marking_table = {
	.name = "marking",
	.doc = "One row for each defender and each opponent whom he marked, or should have marked "
	       "by the best plan. shape.md describes that plan.",
	.groups = { GROUP_OF(MARKING_COLUMNS) },
	.write = write_marking,
};

static const struct column LAPSE_COLUMNS[] = {
	{ COLUMN(lapse, opponent), .type = COLUMN_UNUM, .key = true,
		.doc = "The opponent's number." },
	{ COLUMN_AS("lapse", lapse, kind), .type = COLUMN_TEXT,
		.doc = "The lapse is left_free if the opponent was dangerous and had no defender "
		       "within 5 m. It is marked_twice if two or more defenders marked him." },
	{ COLUMN(lapse, cycles), .type = COLUMN_INT,
		.doc = "How many cycles the lapse lasted, to the nearest 5." },
	{ COLUMN_AS("planned_marker", lapse, defender), .type = COLUMN_UNUM,
		.doc = "The defender who should have marked him at the start, by the best plan. It "
		       "is empty if the plan had none." },
	{ COLUMN(lapse, danger), .type = COLUMN_REAL, .decimals = 2,
		.doc = "How dangerous his place was, by its distance from the goal: 1 at the "
		       "middle of the penalty area's edge, 0.5 some 45 m out, and at most 2." },
	{ COLUMN_AS("x", lapse, place.x), .type = COLUMN_REAL, .decimals = 2,
		.doc = "The opponent's x, in metres and in the log's coordinates." },
	{ COLUMN_AS("y", lapse, place.y), .type = COLUMN_REAL, .decimals = 2,
		.doc = "The opponent's y." },
};

static void write_lapses(const struct analysis *analysis, struct row_writer *writer)
{
	ARRAY_EACH (lapse, &analysis->shape.lapses) {
		struct side_moment moment = side_moment_at(
			analysis, lapse->frame, side_other(player_side(lapse->opponent)));

		ROW_WRITE(writer, &moment, lapse);
	}
}

const struct table lapses_table = {
	.name = "lapses",
	.doc = "One row for each lapse of marking, at the frame in which it began. In a lapse, the "
	       "defending side leaves an onside opponent in its half free, or marks him twice, for "
	       "15 cycles or more.",
	.groups = { &side_moment_columns, GROUP_OF(LAPSE_COLUMNS) },
	.write = write_lapses,
};

static const struct column RUNNER_COLUMNS[] = {
	{ COLUMN_AS("unum", lost_runner, defender), .type = COLUMN_UNUM,
		.doc = "The defender who lost the runner, or empty if none did. He was the "
		       "outfield player nearest to the runner at the give, within 5 m. At the "
		       "return he was further off than before, and more than 2 m away." },
	{ COLUMN(lost_runner, runner), .type = COLUMN_UNUM,
		.doc = "The number of the runner, who is the passer in onetwos.csv." },
	{ COLUMN(lost_runner, wall), .type = COLUMN_UNUM,
		.doc = "The number of the wall, who is the team-mate that returned the ball." },
	{ COLUMN(lost_runner, gap_at_give), .type = COLUMN_REAL, .decimals = 2,
		.doc = "Metres between the runner and his nearest defender at the give." },
	{ COLUMN(lost_runner, gap_at_return), .type = COLUMN_REAL, .decimals = 2,
		.doc = "Metres between the same two when the runner had the ball again." },
	{ COLUMN_AS("x", lost_runner, place.x), .type = COLUMN_REAL, .decimals = 2,
		.doc = "The runner's x when he had the ball again, in metres and in the log's "
		       "coordinates." },
	{ COLUMN_AS("y", lost_runner, place.y), .type = COLUMN_REAL, .decimals = 2,
		.doc = "The runner's y when he had the ball again." },
};

static void write_runners(const struct analysis *analysis, struct row_writer *writer)
{
	ARRAY_EACH (lost, &analysis->shape.lost_runners) {
		struct side_moment moment = side_moment_at(
			analysis, lost->frame, side_other(player_side(lost->runner)));

		ROW_WRITE(writer, &moment, lost);
	}
}

const struct table lost_runners_table = {
	.name = "lost_runners",
	.doc = "One row for each completed one-two, about the side that it beat. It shares its "
	       "frame with the row in onetwos.csv.",
	.groups = { &side_moment_columns, GROUP_OF(RUNNER_COLUMNS) },
	.write = write_runners,
};
