/* The columns of teams.csv and players.csv that tell of missed cycles. */
#ifndef ONETWO_ANALYSIS_TABLE_LATENESS_H
#define ONETWO_ANALYSIS_TABLE_LATENESS_H

#include "game/match.h"
#include "store/csv/table.h"

/* Their fields are in struct lateness. */
extern const struct column_group lateness_columns;

/* The sum over a set of players. The cells are empty for a match without an .rcl. */
struct lateness lateness_of(const struct match *match, uint32_t players);

#endif
