/* formations.csv, role_swaps.csv and turnovers.csv. */
#include "analysis/table/shape_tables.h"

struct formation_row {
	int player;
	const char *phase;
	struct role role;
	struct vec place;
};

static const struct column FORMATION_COLUMNS[] = {
	{ COLUMN_AS("side", formation_row, player), .type = COLUMN_SIDE, .key = true,
		.doc = "His side: l or r." },
	{ COLUMN(formation_row, phase), .type = COLUMN_TEXT, .key = true,
		.doc = "Whether his team has the ball: with_ball or without_ball." },
	{ COLUMN_AS("unum", formation_row, player), .type = COLUMN_UNUM, .key = true,
		.doc = "His number." },
	{ COLUMN_AS("role", formation_row, role.name), .type = COLUMN_TEXT,
		.doc = "His role, under helios-base's names, such as CenterBack." },
	{ COLUMN_AS("line", formation_row, role.line), .type = COLUMN_INT,
		.doc = "The line that he stands in, counted from 1 at the back. The goalkeeper has "
		       "0." },
	{ COLUMN_AS("x", formation_row, place.x), .type = COLUMN_REAL, .decimals = 2,
		.doc = "The x of his place, in metres and in the log's coordinates." },
	{ COLUMN_AS("y", formation_row, place.y), .type = COLUMN_REAL, .decimals = 2,
		.doc = "The y of his place." },
};

static void write_formations(const struct analysis *analysis, struct row_writer *writer)
{
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		for (enum phase phase = 0; phase < PHASES; phase++) {
			const struct lineup *lineup = &analysis->shape.lineups[side][phase];

			for (int i = 0; i < TEAM_PLAYERS; i++)
				if (lineup->roles[i].name)
					ROW_WRITE(writer,
						&(struct formation_row){ player_index(side, i + 1),
							phase_name(phase), lineup->roles[i],
							pitch_view(side, lineup->places[i]) });
		}
}

const struct table formations_table = {
	.name = "formations",
	.doc = "One row for each player with the ball, and one without it. It gives where he "
	       "stands once play has settled around the centre spot.",
	.groups = { GROUP_OF(FORMATION_COLUMNS) },
	.write = write_formations,
};

static const struct column SWAP_COLUMNS[] = {
	{ COLUMN_AS("unum", role_swap, player), .type = COLUMN_UNUM, .key = true,
		.doc = "The lower of the two players' numbers." },
	{ COLUMN(role_swap, partner), .type = COLUMN_UNUM,
		.doc = "The higher of the two players' numbers." },
	{ COLUMN(role_swap, cycles), .type = COLUMN_INT,
		.doc = "Cycles of open play that the swap lasted, to the nearest 5." },
};

static void write_swaps(const struct analysis *analysis, struct row_writer *writer)
{
	ARRAY_EACH (swap, &analysis->shape.role_swaps) {
		struct side_moment moment =
			side_moment_at(analysis, swap->frame, player_side(swap->player));

		ROW_WRITE(writer, &moment, swap);
	}
}

const struct table role_swaps_table = {
	.name = "role_swaps",
	.doc = "One row each time two team-mates held each other's positions for 20 cycles or "
	       "more, at the frame in which that began.",
	.groups = { &side_moment_columns, GROUP_OF(SWAP_COLUMNS) },
	.write = write_swaps,
};

static const struct column TURNOVER_COLUMNS[] = {
	{ COLUMN_AS("x", turnover, ball.x), .type = COLUMN_REAL, .decimals = 2,
		.doc = "The ball's x when it was lost, in metres and in the log's coordinates." },
	{ COLUMN_AS("y", turnover, ball.y), .type = COLUMN_REAL, .decimals = 2,
		.doc = "The ball's y when it was lost." },
	{ COLUMN(turnover, in_place), .type = COLUMN_INT,
		.doc = "How many outfield players were already in a defensive position. A player "
		       "may be one and a half times as far from it as for hold_cycles in "
		       "players.csv." },
	{ COLUMN(turnover, outcome), .type = COLUMN_TEXT,
		.doc = "What came first. It is regained when all outfield players but two were in "
		       "a defensive position, won_back when the side had the ball again, or "
		       "stoppage. It is not_regained if 100 cycles passed or the log ended." },
	{ COLUMN(turnover, cycles), .type = COLUMN_REAL,
		.doc = "Cycles until the shape was regained. It is empty for the other outcomes." },
	{ COLUMN(turnover, fewest), .type = COLUMN_REAL,
		.doc = "The fewest cycles in which the shape could have been regained, if each "
		       "player had run straight to the best position at top speed. It is empty if "
		       "the outcome came sooner than that." },
	{ COLUMN(turnover, collisions), .type = COLUMN_INT,
		.doc = "Times that one of the outfield players collided with any player until the "
		       "outcome." },
	{ COLUMN(turnover, crossings), .type = COLUMN_INT,
		.doc = "How many pairs of outfield players crossed paths, taking each path as a "
		       "straight line from the turnover to the outcome." },
	{ COLUMN(turnover, win_back_cycles), .type = COLUMN_REAL,
		.doc = "Cycles of open play until the side had the ball again, or was given a "
		       "restart. It is empty if the opponents scored first, or the half or the log "
		       "ended." },
};

static void write_turnovers(const struct analysis *analysis, struct row_writer *writer)
{
	ARRAY_EACH (turnover, &analysis->shape.turnovers) {
		struct side_moment moment =
			side_moment_at(analysis, turnover->frame, turnover->side);

		ROW_WRITE(writer, &moment, turnover);
	}
}

const struct table turnovers_table = {
	.name = "turnovers",
	.doc = "One row for each turnover, with how the side got back in shape. A turnover is a "
	       "ball lost in open play. A single touch by an opponent is none.",
	.groups = { &side_moment_columns, GROUP_OF(TURNOVER_COLUMNS) },
	.write = write_turnovers,
};
