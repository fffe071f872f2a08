/* behaviour.csv: what each player does in like situations. */
#include "behaviour/behaviour.h"

#include "analysis/analysis.h"
#include "analysis/tables.h"
#include "game/players.h"
#include "store/csv/row.h"

struct row {
	int player;
	const char *measure;
	int cases;
	double value;
	int low_frame, high_frame, low_cycle, high_cycle;
};

static const struct column COLUMNS[] = {
	{ COLUMN_AS("side", row, player), .type = COLUMN_SIDE, .key = true,
		.doc = "His side: l or r." },
	{ COLUMN_AS("unum", row, player), .type = COLUMN_UNUM, .key = true, .doc = "His number." },
	{ COLUMN(row, measure), .type = COLUMN_TEXT, .key = true,
		.doc = "What is measured, such as top_speed, catches or pass_risk. `ab --all` "
		       "describes each." },
	{ COLUMN(row, cases), .type = COLUMN_INT,
		.doc = "The situations in which it applied: kicks, chances, or sampled cycles (one "
		       "in eleven). Weigh `value` by it to pool games or players." },
	{ COLUMN(row, value), .type = COLUMN_REAL, .decimals = 3,
		.doc = "His mean over them. A share is from 0 to 1; places are in his team's view, "
		       "for a ball in the middle of the third or lane." },
	{ COLUMN(row, low_frame), .type = COLUMN_INT,
		.doc = "A frame to watch. For a share, the weightiest case in which he did not; "
		       "for "
		       "a mean, a typical case." },
	{ COLUMN(row, high_frame), .type = COLUMN_INT,
		.doc = "For a share, the weightiest case in which he did; for a mean, the same "
		       "typical case." },
	{ COLUMN(row, low_cycle), .type = COLUMN_INT, .doc = "The cycle of low_frame." },
	{ COLUMN(row, high_cycle), .type = COLUMN_INT, .doc = "The cycle of high_frame." },
};

static struct row row_of(
	const struct match *match, int player, enum trait_id id, const struct trait_tally *tally)
{
	int low = tally->examples[0].frame;
	int high = tally->examples[traits[id].form == FORM_SHARE].frame;

	return (struct row){ player, traits[id].name, tally->cases, tally->sum / tally->cases,
		low ? low : CELL_EMPTY, high ? high : CELL_EMPTY,
		low ? match_frame(match, low)->cycle : CELL_EMPTY,
		high ? match_frame(match, high)->cycle : CELL_EMPTY };
}

static void write_behaviour(const struct analysis *analysis, struct row_writer *writer)
{
	if (analysis->match->frames.count == 0)
		return;
	struct behaviour *behaviour = behaviour_measure(
		&analysis->replay, &analysis->events, &analysis->set_pieces, &analysis->decisions);
	uint32_t players = match_players(analysis->match);

	EACH_PLAYER (player, players)
		for (enum trait_id id = 0; id < TRAITS; id++) {
			const struct trait_tally *tally = &behaviour->tallies[player][id];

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
};
