#include "analysis/tables.h"

#include "analysis/analysis.h"
#include "store/csv/row.h"

static const struct table *const MAIN_TABLES[] = { &matches_table, &teams_table, &players_table,
	&flights_table, &events_table, &onetwos_table, &perceptions_table, NULL };

static const struct table *const PLAY_TABLES[] = { &decisions_table, &chains_table,
	&set_pieces_table, &behaviour_table, &episodes_table, NULL };

static const struct table *const *const LISTS[] = { MAIN_TABLES, PLAY_TABLES, shape_tables,
	display_tables };

const struct table *tables_at(int index)
{
	for (int i = 0; i < COUNT_OF(LISTS); i++)
		for (const struct table *const *table = LISTS[i]; *table; table++)
			if (index-- == 0)
				return *table;
	return NULL;
}

int tables_count(void)
{
	return table_count(tables_at);
}

void tables_write(const struct table *table, const struct analysis *analysis, const char *match,
	struct buffer *out)
{
	struct row_writer writer = row_writer_for(table, match, analysis->match, out);

	table->write(analysis, &writer);
}

void tables_rows(const struct table *table, const struct analysis *analysis, struct rows *rows)
{
	struct buffer csv = { 0 };

	tables_write(table, analysis, "match", &csv);
	rows_parse(table, &csv, rows);
	free(csv.text);
}
