#include "table/row.h"
#include "table/tables.h"
#include "tactics/analysis.h"

struct row {
	const char *status, *message, *format, *left_team, *right_team;
	int left_goals, right_goals, frames, last_cycle;
};

static const struct column COLUMNS[] = {
	{ COLUMN_AS("status", row, status), .type = COLUMN_TEXT, .decimals = 0, .doc = "" },
	{ COLUMN_AS("message", row, message), .type = COLUMN_TEXT, .decimals = 0, .doc = "" },
	{ COLUMN_AS("format", row, format), .type = COLUMN_TEXT, .decimals = 0, .doc = "" },
	{ COLUMN_AS("left_team", row, left_team), .type = COLUMN_TEXT, .decimals = 0, .doc = "" },
	{ COLUMN_AS("right_team", row, right_team), .type = COLUMN_TEXT, .decimals = 0, .doc = "" },
	{ COLUMN_AS("left_goals", row, left_goals), .type = COLUMN_INT, .decimals = 0, .doc = "" },
	{ COLUMN_AS("right_goals", row, right_goals), .type = COLUMN_INT, .decimals = 0,
		.doc = "" },
	{ COLUMN_AS("frames", row, frames), .type = COLUMN_INT, .decimals = 0, .doc = "" },
	{ COLUMN_AS("last_cycle", row, last_cycle), .type = COLUMN_INT, .decimals = 0, .doc = "" },
};

static void write_rows(const struct analysis *analysis, struct row_writer *writer)
{
	const struct match *match = analysis->match;

	ROW_WRITE(writer,
		&(struct row){ match->status ? "failed" : "ok", match->message.text, match->format,
			match->teams[0].name, match->teams[1].name, match->teams[0].goals,
			match->teams[1].goals, match->frames.count,
			match->frames.count ? ARRAY_LAST(&match->frames)->cycle : CELL_EMPTY });
}

const struct table matches_table = { .name = "matches",
	.groups = { &(const struct column_group)COLUMN_GROUP(COLUMNS) },
	.write = write_rows };
