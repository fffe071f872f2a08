#include "table/row.h"
#include "table/tables.h"
#include "tactics/analysis.h"

struct row {
	int frame, cycle, passer, wall;
	const char *status;
};

static const struct column COLUMNS[] = {
	{ COLUMN_AS("frame", row, frame), .type = COLUMN_INT, .decimals = 0, .doc = "" },
	{ COLUMN_AS("cycle", row, cycle), .type = COLUMN_INT, .decimals = 0, .doc = "" },
	{ COLUMN_AS("side", row, passer), .type = COLUMN_SIDE, .decimals = 0, .doc = "" },
	{ COLUMN_AS("passer", row, passer), .type = COLUMN_UNUM, .decimals = 0, .doc = "" },
	{ COLUMN_AS("wall", row, wall), .type = COLUMN_UNUM, .decimals = 0, .doc = "" },
	{ COLUMN_AS("status", row, status), .type = COLUMN_TEXT, .decimals = 0, .doc = "" },
};

static void write_rows(const struct analysis *analysis, struct row_writer *writer)
{
	const struct match *match = analysis->match;

	ARRAY_EACH (e, &analysis->onetwos.list)
		ROW_WRITE(writer,
			&(struct row){ e->frame, match_frame(match, e->frame)->cycle, e->passer,
				e->wall, "completed" });
}

const struct table onetwos_table = { .name = "onetwos",
	.groups = { &(const struct column_group)COLUMN_GROUP(COLUMNS) },
	.write = write_rows };

const struct column_group onetwo_count_columns = { &(const struct column){
							   COLUMN(onetwo_counts, onetwos_completed),
							   .type = COLUMN_INT, .doc = "" },
	1 };
