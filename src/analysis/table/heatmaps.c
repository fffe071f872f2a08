/* heatmaps.csv: where the players and the ball spent the game. */
#include "analysis/analysis.h"
#include "analysis/table/display_tables.h"
#include "base/memory.h"
#include "store/csv/row.h"

struct heat_row {
	const char *side, *cells;
	int player;
};

struct heat {
	int frames;
	int cells[HEAT_CELLS];
};

static const struct column COLUMNS[] = {
	{ COLUMN(heat_row, side), .type = COLUMN_TEXT, .key = true, .doc = "The side: l or r." },
	{ COLUMN_AS("unum", heat_row, player), .type = COLUMN_UNUM, .key = true,
		.doc = "The player's number. It is empty in the row for the ball while this side "
		       "had it." },
	{ COLUMN(heat_row, cells), .type = COLUMN_TEXT,
		.doc = "How many frames of play_on were spent in each cell of a grid of 21 by 14 "
		       "over the pitch. The numbers have spaces between them, and go row by row "
		       "from the corner at (-52.5, -34)." },
};

static void visit(struct heat *heat, struct vec point)
{
	heat->frames++;
	heat->cells[heat_strip(point.y, PITCH_HALF_WIDTH, HEAT_ROWS) * HEAT_COLUMNS +
		heat_strip(point.x, PITCH_HALF_LENGTH, HEAT_COLUMNS)]++;
}

static void write_heat(
	const struct heat *heat, enum side side, int player, struct row_writer *writer)
{
	struct buffer cells = { 0 };

	if (!heat->frames)
		return;
	for (int i = 0; i < HEAT_CELLS; i++) {
		if (i)
			*buffer_extend(&cells, 1) = ' ';
		buffer_number(&cells, heat->cells[i], 0);
	}
	ROW_WRITE(writer, &(struct heat_row){ side_name(side), cells.text, player });
	free(cells.text);
}

static void write_heatmaps(const struct analysis *analysis, struct row_writer *writer)
{
	struct heat *balls = MEMORY_NEW(struct heat, SIDES);
	struct heat *players = MEMORY_NEW(struct heat, MATCH_PLAYERS);

	for (int index = 0; index < analysis->match->frames.count; index++) {
		const struct frame *frame = match_frame(analysis->match, index);
		enum side possession = analysis->replay.moments[index].possession;

		match_prefetch_all(analysis->match, index + 2);
		if (!frame_is_play_on(frame))
			continue;
		if (possession != SIDE_NONE)
			visit(&balls[possession], frame->ball);
		for (int i = 0; i < MATCH_PLAYERS; i++)
			if (player_is_on_pitch(&frame->players[i]))
				visit(&players[i], frame->players[i].pos);
	}
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		write_heat(&balls[side], side, NOBODY, writer);
	for (int i = 0; i < MATCH_PLAYERS; i++)
		write_heat(&players[i], player_side(i), i, writer);
	free(balls);
	free(players);
}

const struct table heatmaps_table = {
	.name = "heatmaps",
	.doc = "One row for each player, and one for the ball with each side. The report draws its "
	       "heat maps from them.",
	.groups = { &(const struct column_group)COLUMN_GROUP(COLUMNS) },
	.write = write_heatmaps,
	.for_display = true,
};
