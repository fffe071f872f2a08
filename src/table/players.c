#include "table/row.h"
#include "table/tables.h"
#include "tactics/analysis.h"

struct row {
	int player;
};

static const struct column COLUMNS[] = {
	{ COLUMN_AS("side", row, player), .type = COLUMN_SIDE, .decimals = 0, .doc = "" },
	{ COLUMN_AS("unum", row, player), .type = COLUMN_UNUM, .decimals = 0, .doc = "" },
};

static void write_rows(const struct analysis *analysis, struct row_writer *writer)
{
	const struct match *match = analysis->match;

	for (int i = 0; match->frames.count && i < MATCH_PLAYERS; i++)
		ROW_WRITE(writer, &(struct row){ i });
}

const struct table players_table = { .name = "players",
	.groups = { &(const struct column_group)COLUMN_GROUP(COLUMNS) },
	.write = write_rows };
