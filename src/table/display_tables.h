/* The tables that only feed plots and clips, so that a report needs no logs. */
#ifndef ONETWO_TABLE_DISPLAY_TABLES_H
#define ONETWO_TABLE_DISPLAY_TABLES_H

#include "table/table.h"

/* The grid of heatmaps.csv. Stored folders depend on it. */
enum { HEAT_COLUMNS = 21, HEAT_ROWS = 14, HEAT_CELLS = HEAT_COLUMNS * HEAT_ROWS };

extern const struct table clips_table, heatmaps_table, trends_table;

#endif
