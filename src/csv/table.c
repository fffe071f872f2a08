#include "csv/table.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "csv/derived.h"

static const struct column MATCH_COLUMN = {
	.name = "match",
	.type = COLUMN_TEXT,
	.key = true,
	.doc = "The log's file name without .rcg and .gz; with its folders where names would clash."
};

char *table_path(const struct table *table, const char *folder)
{
	return memory_format("%s/%s.csv", folder, table->name);
}

int table_column_count(const struct table *table)
{
	int count = 1 + derivation_of(table).count;

	for (int i = 0; i < TABLE_GROUPS && table->groups[i]; i++)
		count += table->groups[i]->count;
	return count;
}

const struct column *table_column(const struct table *table, int index)
{
	if (index-- == 0)
		return &MATCH_COLUMN;
	for (int i = 0; i < TABLE_GROUPS && table->groups[i]; i++) {
		if (index < table->groups[i]->count)
			return &table->groups[i]->columns[index];
		index -= table->groups[i]->count;
	}
	return derivation_of(table).columns[index];
}

const struct column *table_find_column(const struct table *table, const char *name)
{
	for (int i = 0, count = table_column_count(table); i < count; i++)
		if (strcmp(table_column(table, i)->name, name) == 0)
			return table_column(table, i);
	return NULL;
}

bool table_is_numeric(const struct column *column)
{
	return column->type != COLUMN_TEXT && column->type != COLUMN_SIDE;
}

const char *table_type_name(const struct column *column)
{
	if (!table_is_numeric(column))
		return "string";
	return column->type == COLUMN_REAL ? "number" : "integer";
}

double table_tolerance(const struct column *column)
{
	if (column->tolerance > 0 || column->type != COLUMN_REAL)
		return column->tolerance;
	return pow(10, -column->decimals);
}
