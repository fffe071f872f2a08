/* space.csv and control.csv. */
#include "analysis/table/shape_tables.h"
#include "shape/space.h"

struct space_row {
	const char *side, *third;
};

static const struct column SITUATION_COLUMNS[] = {
	{ COLUMN(space_row, side), .type = COLUMN_TEXT, .key = true,
		.doc = "The defending side: l or r." },
	{ COLUMN(space_row, third), .type = COLUMN_TEXT, .key = true,
		.doc = "Where the ball was, as that side sees it: own, middle or final." },
};

#define COUNT(field) COLUMN(space, field), .type = COLUMN_INT
#define METRES(field) COLUMN(space, field), .type = COLUMN_REAL, .decimals = 2
#define SHARE(field) COLUMN(space, field), .type = COLUMN_REAL, .decimals = 4

static const struct column SPACE_COLUMNS[] = {
	{ COUNT(cycles),
		.doc = "Cycles that the side defended there, to the nearest 5. Weigh the rows by "
		       "it when you pool games." },
	{ METRES(line_height),
		.doc = "Metres from its goal line to its deepest outfield player. This and the "
		       "next two columns are empty with fewer than seven outfield players." },
	{ METRES(line_gap),
		.doc = "The widest gap across the pitch between neighbours among its four deepest, "
		       "in metres." },
	{ METRES(between_lines),
		.doc = "Metres along the pitch from the middle of its four deepest players to the "
		       "middle of the next three." },
	{ SHARE(control),
		.doc = "The share of the pitch that the side could reach before any onside "
		       "opponent, from 0 to 1." },
	{ SHARE(control_own_third),
		.doc = "The share of its own third that the side could reach first." },
	{ COUNT(receptions), .doc = "Times that an opponent got the ball from a team-mate there." },
	{ COUNT(pressed),
		.doc = "How many of those receptions had one of the side's players within 5 m of "
		       "the ball." },
	{ COUNT(losses),
		.doc = "Times that the side lost the ball there in open play. A loss does not "
		       "count if the half or the log ended while the opponents still had the "
		       "ball." },
	{ COUNT(won_back),
		.doc = "How many of those lost balls the side had again within 50 cycles." },
	{ SHARE(out_of_position),
		.doc = "Share of its outfield players who neither blocked, pressed, marked nor "
		       "held, 0 to 1." },
};

static void write_space(const struct analysis *analysis, struct row_writer *writer)
{
	static const char *const NAMES[] = {
		[THIRD_OWN] = "own", [THIRD_MIDDLE] = "middle", [THIRD_FINAL] = "final"
	};

	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		for (enum third third = 0; third < THIRDS; third++) {
			const struct space *space = &analysis->shape.teams[side].spaces[third];

			if (space->cycles > 0 || space->receptions > 0 || space->losses > 0)
				ROW_WRITE(writer,
					&(struct space_row){ side_name(side), NAMES[third] },
					space);
		}
}

const struct table space_table = {
	.name = "space",
	.doc = "One row for each side and each third that the ball was in, with how the side "
	       "defended in open play. In the metres and shares, each 7 m strip of the third "
	       "counts the same, however long the ball was there.",
	.groups = { GROUP_OF(SITUATION_COLUMNS), GROUP_OF(SPACE_COLUMNS) },
	.write = write_space,
};

struct control_row {
	const char *side;
	struct vec place;
	double with_ball, without_ball;
};

static const struct column CONTROL_TABLE_COLUMNS[] = {
	{ COLUMN(control_row, side), .type = COLUMN_TEXT, .key = true, .doc = "The side: l or r." },
	{ COLUMN_AS("attack_x", control_row, place.x), .type = COLUMN_REAL, .decimals = 3,
		.key = true,
		.doc = "The x of the middle of a cell of 8.75 by 8.5 m, with this side attacking "
		       "+x." },
	{ COLUMN_AS("attack_y", control_row, place.y), .type = COLUMN_REAL, .decimals = 2,
		.key = true, .doc = "The y of the middle of the cell." },
	{ COLUMN(control_row, with_ball), .type = COLUMN_REAL, .decimals = 2,
		.doc = "How often one of the side's onside players could be first to the cell "
		       "while it had the ball in open play, from 0 to 1." },
	{ COLUMN(control_row, without_ball), .type = COLUMN_REAL, .decimals = 2,
		.doc = "How often the side could be first to the cell while the opponents had the "
		       "ball." },
};

static void write_control(const struct analysis *analysis, struct row_writer *writer)
{
	if (analysis->match->frames.count == 0)
		return;
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		for (int cell = 0; cell < CONTROL_CELLS; cell++) {
			const double *shares = analysis->shape.control[side][cell];
			struct control_row row = { side_name(side), space_cell_place(cell),
				shares[PHASE_WITH_BALL], shares[PHASE_WITHOUT_BALL] };

			if (!isnan(row.with_ball) || !isnan(row.without_ball))
				ROW_WRITE(writer, &row);
		}
}

const struct table control_table = {
	.name = "control",
	.doc = "One row for each side and each cell of a grid of 12 by 8, with who controls that "
	       "part of the pitch. Every 25th frame is looked at.",
	.groups = { GROUP_OF(CONTROL_TABLE_COLUMNS) },
	.write = write_control,
	.for_display = true,
};
