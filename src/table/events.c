#include "table/row.h"
#include "table/tables.h"
#include "tactics/analysis.h"

struct row {
	int frame, cycle, player, receiver;
	const char *event;
};

static const struct column COLUMNS[] = {
	{ COLUMN_AS("frame", row, frame), .type = COLUMN_INT, .decimals = 0, .doc = "" },
	{ COLUMN_AS("cycle", row, cycle), .type = COLUMN_INT, .decimals = 0, .doc = "" },
	{ COLUMN_AS("side", row, player), .type = COLUMN_SIDE, .decimals = 0, .doc = "" },
	{ COLUMN_AS("unum", row, player), .type = COLUMN_UNUM, .decimals = 0, .doc = "" },
	{ COLUMN_AS("event", row, event), .type = COLUMN_TEXT, .decimals = 0, .doc = "" },
	{ COLUMN_AS("receiver", row, receiver), .type = COLUMN_UNUM, .decimals = 0, .doc = "" },
};

static void write_rows(const struct analysis *analysis, struct row_writer *writer)
{
	const struct match *match = analysis->match;

	ARRAY_EACH (e, &analysis->events.list)
		ROW_WRITE(writer,
			&(struct row){ e->frame, match_frame(match, e->frame)->cycle, e->player,
				e->receiver, e->kind == EVENT_PASS ? "pass" : "dribble" });
}

const struct table events_table = { .name = "events",
	.groups = { &(const struct column_group)COLUMN_GROUP(COLUMNS) },
	.write = write_rows };
