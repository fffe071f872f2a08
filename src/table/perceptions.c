#include "table/row.h"
#include "table/tables.h"
#include "tactics/analysis.h"

struct row {
	int question;
};

static const struct column COLUMNS[] = {
	{ COLUMN_AS("question", row, question), .type = COLUMN_INT, .decimals = 0, .doc = "" },
};

static void write_rows(const struct analysis *analysis, struct row_writer *writer)
{
	const struct match *match = analysis->match;

	(void)match, (void)writer;
}

const struct table perceptions_table = { .name = "perceptions",
	.groups = { &(const struct column_group)COLUMN_GROUP(COLUMNS) },
	.write = write_rows };
