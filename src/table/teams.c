#include "table/row.h"
#include "table/tables.h"
#include "tactics/analysis.h"

struct row {
	const char *side, *team;
	int goals, passes;
};

static const struct column COLUMNS[] = {
	{ COLUMN_AS("side", row, side), .type = COLUMN_TEXT, .decimals = 0, .doc = "" },
	{ COLUMN_AS("team", row, team), .type = COLUMN_TEXT, .decimals = 0, .doc = "" },
	{ COLUMN_AS("goals", row, goals), .type = COLUMN_INT, .decimals = 0, .doc = "" },
	{ COLUMN_AS("passes", row, passes), .type = COLUMN_INT, .decimals = 0, .doc = "" },
};

static void write_rows(const struct analysis *analysis, struct row_writer *writer)
{
	const struct match *match = analysis->match;

	for (enum side side = SIDE_LEFT; match->frames.count && side <= SIDE_RIGHT; side++)
		ROW_WRITE(writer,
			&(struct row){ side_name(side), match->teams[side].name,
				match->teams[side].goals, analysis->stats.passes[side] });
}

const struct table teams_table = { .name = "teams",
	.groups = { &(const struct column_group)COLUMN_GROUP(COLUMNS) },
	.write = write_rows };
