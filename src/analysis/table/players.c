/* players.csv: one row for each player who took part. */
#include "analysis/analysis.h"
#include "analysis/table/counts.h"
#include "analysis/table/lateness.h"
#include "analysis/tables.h"
#include "store/csv/row.h"

struct player_row {
	int player;
	const char *team;
};

static const struct column NAME_COLUMNS[] = {
	{ COLUMN_AS("side", player_row, player), .type = COLUMN_SIDE, .key = true,
		.doc = "His side: l or r." },
	{ COLUMN_AS("unum", player_row, player), .type = COLUMN_UNUM, .key = true,
		.doc = "His number. A substitute shares the row of the player he replaced." },
	{ COLUMN(player_row, team), .type = COLUMN_TEXT, .doc = "His team's name." },
};

#define FIELD(field) COLUMN(player_stats, field)
#define AS(column, field) COLUMN_AS(column, player_stats, field)

static const struct column PLAY_COLUMNS[] = {
	{ FIELD(goalie), .type = COLUMN_FLAG, .doc = "1 for the goalkeeper." },
	{ FIELD(frames_played), .type = COLUMN_INT,
		.doc = "How many frames of play_on he spent on the pitch." },
	{ FIELD(mean_x), .type = COLUMN_REAL, .decimals = 2,
		.doc = "His mean x in those frames, in metres and in the log's coordinates." },
	{ FIELD(mean_y), .type = COLUMN_REAL, .decimals = 2,
		.doc = "His mean y in those frames, in metres and in the log's coordinates." },
	{ AS("stamina_mean", stamina.stamina_mean), .type = COLUMN_REAL,
		.doc = "His mean stamina in those frames; empty for v1 and v2 logs." },
	{ AS("stamina_low_share", stamina.stamina_low_share), .type = COLUMN_REAL, .decimals = 4,
		.better = BETTER_LOWER,
		.doc = "The share of those frames in which his stamina was so low that his "
		       "recovery wore down, from 0 to 1." },
	{ AS("goals", counts.scored), .type = COLUMN_INT, .better = BETTER_HIGHER,
		.doc = "The goals that he scored for his team. A shoot-out does not count." },
};

static void write_players(const struct analysis *analysis, struct row_writer *writer)
{
	for (int i = 0; i < MATCH_PLAYERS; i++) {
		const struct player_stats *stats = &analysis->stats.players[i];
		struct player_row row = { i, analysis->match->teams[player_side(i)].name };
		struct lateness lateness = lateness_of(analysis->match, 1U << i);

		if (stats->took_part)
			ROW_WRITE(writer, &row, stats, &stats->counts,
				&analysis->onetwos.players[i], &analysis->shape.players[i],
				&analysis->onetwos.players[i], &lateness);
	}
}

const struct table players_table = {
	.name = "players",
	.doc = "One row for each player who took part in a match.",
	.groups = { &(const struct column_group)COLUMN_GROUP(NAME_COLUMNS),
		&(const struct column_group)COLUMN_GROUP(PLAY_COLUMNS), &count_columns,
		&onetwo_count_columns, &player_shape_columns, &onetwo_return_columns,
		&lateness_columns },
	.write = write_players,
};
