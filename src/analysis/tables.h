/* The tables of a result folder. */
#ifndef ONETWO_ANALYSIS_TABLES_H
#define ONETWO_ANALYSIS_TABLES_H

#include "base/buffer.h"
#include "store/csv/table.h"
#include "store/rows.h"

extern const struct table matches_table, teams_table, players_table, flights_table, events_table,
	onetwos_table, perceptions_table;

extern const struct table decisions_table, chains_table, set_pieces_table, behaviour_table,
	episodes_table;

/* What other subjects add to teams.csv and players.csv. */
extern const struct column_group onetwo_count_columns, onetwo_return_columns;
extern const struct column_group team_shape_columns, player_shape_columns;

/* Further tables, by subject. Each list ends in NULL. */
extern const struct table *const shape_tables[], *const display_tables[];

/* All of them, in a fixed order that begins with matches. */
int tables_count(void);
const struct table *tables_at(int index);

/* Append one match's rows of a table. */
void tables_write(const struct table *table, const struct analysis *analysis, const char *match,
	struct buffer *out);

/* Replace `rows` with them. They go by way of CSV, and so are just what a folder would hold. */
void tables_rows(const struct table *table, const struct analysis *analysis, struct rows *rows);

#endif
