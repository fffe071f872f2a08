#include "table/tables.h"

const struct table *const display_tables[] = { NULL };
