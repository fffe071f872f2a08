/* behaviour.csv: what each player does in like situations. */
#include "behaviour/behaviour.h"

#include "analysis/analysis.h"
#include "analysis/tables.h"
#include "game/players.h"
#include "store/csv/row.h"

struct case_cells {
	int frame, cycle;
	struct vec ball;
};

struct row {
	int player;
	const char *measure;
	int cases;
	double value, spread, typical;
	struct case_cells low, high;
};

static const struct column COLUMNS[] = {
	{ COLUMN_AS("side", row, player), .type = COLUMN_SIDE, .key = true,
		.doc = "His side: l or r." },
	{ COLUMN_AS("unum", row, player), .type = COLUMN_UNUM, .key = true, .doc = "His number." },
	{ COLUMN(row, measure), .type = COLUMN_TEXT, .key = true,
		.doc = "What is measured, such as top_speed, catches or pass_risk. The next table "
		       "lists them all." },
	{ COLUMN(row, cases), .type = COLUMN_INT,
		.doc = "The situations in which it applied: kicks, chances, or sampled cycles "
		       "(mostly one in eleven). Weigh `value` by it to pool games or players." },
	{ COLUMN(row, value), .type = COLUMN_REAL, .decimals = 4,
		.doc = "His mean over them. A share is from 0 to 1; places are in his team's view, "
		       "for a ball in the middle of the third or lane." },
	{ COLUMN_AS("low_frame", row, low.frame), .type = COLUMN_INT,
		.doc = "A frame to watch. For a share, the weightiest case in which he did not; "
		       "for a mean, a typical case." },
	{ COLUMN_AS("high_frame", row, high.frame), .type = COLUMN_INT,
		.doc = "For a share, the weightiest case in which he did; for a mean, the same "
		       "typical case." },
	{ COLUMN_AS("low_cycle", row, low.cycle), .type = COLUMN_INT,
		.doc = "The cycle of low_frame." },
	{ COLUMN_AS("high_cycle", row, high.cycle), .type = COLUMN_INT,
		.doc = "The cycle of high_frame." },
	{ COLUMN(row, spread), .type = COLUMN_REAL, .decimals = 3,
		.doc = "For a mean, the standard deviation of his cases." },
	{ COLUMN(row, typical), .type = COLUMN_REAL, .decimals = 2,
		.doc = "For a mean, the value of the typical case." },
	{ COLUMN_AS("low_x", row, low.ball.x), .type = COLUMN_REAL,
		.doc = "The ball's x in low_frame, in his team's view." },
	{ COLUMN_AS("low_y", row, low.ball.y), .type = COLUMN_REAL,
		.doc = "The ball's y in low_frame, in his team's view." },
	{ COLUMN_AS("high_x", row, high.ball.x), .type = COLUMN_REAL,
		.doc = "The ball's x in high_frame, in his team's view." },
	{ COLUMN_AS("high_y", row, high.ball.y), .type = COLUMN_REAL,
		.doc = "The ball's y in high_frame, in his team's view." },
};

static struct case_cells case_of(const struct match *match, int player, int frame)
{
	if (!frame)
		return (struct case_cells){ CELL_EMPTY, CELL_EMPTY, { NAN, NAN } };
	const struct frame *shown = match_frame(match, frame);

	return (struct case_cells){ frame, shown->cycle,
		pitch_view(player_side(player), shown->ball) };
}

static struct row row_of(
	const struct match *match, int player, enum measure_id id, const struct case_tally *tally)
{
	bool is_share = measures[id].form == FORM_SHARE;
	double mean = tally->sum / tally->cases;

	return (struct row){ player, measures[id].name, tally->cases, mean,
		is_share ? NAN : sqrt(fmax(0, tally->squares / tally->cases - mean * mean)),
		is_share || !tally->examples[0].frame ? NAN : tally->examples[0].merit,
		case_of(match, player, tally->examples[0].frame),
		case_of(match, player, tally->examples[is_share].frame) };
}

static void write_behaviour(const struct analysis *analysis, struct row_writer *writer)
{
	if (analysis->match->frames.count == 0)
		return;
	struct behaviour *behaviour = behaviour_measure(
		&analysis->replay, &analysis->events, &analysis->set_pieces, &analysis->decisions);
	uint32_t players = match_players(analysis->match);

	EACH_PLAYER (player, players)
		for (enum measure_id id = 0; id < PLAYER_MEASURES; id++) {
			const struct case_tally *tally = &behaviour->tallies[player][id];

			if (!tally->cases)
				continue;
			struct row row = row_of(analysis->match, player, id, tally);

			ROW_WRITE(writer, &row);
		}
	free(behaviour);
}

const struct table behaviour_table = {
	.name = "behaviour",
	.doc = "One row for each player and each measure of what he does in like situations.",
	.groups = { &(const struct column_group)COLUMN_GROUP(COLUMNS) },
	.write = write_behaviour,
	.first_added = "spread",
};
