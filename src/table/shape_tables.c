#include "table/tables.h"
#include "tactics/shape.h"

const struct table *const shape_tables[] = { NULL };

const struct column_group team_shape_columns = {
	&(const struct column){ COLUMN(team_shape, attacks), .type = COLUMN_INT, .doc = "" }, 1
};

const struct column_group player_shape_columns = {
	&(const struct column){ COLUMN(player_shape, sprints), .type = COLUMN_INT, .doc = "" }, 1
};
