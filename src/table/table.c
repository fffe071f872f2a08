#include "table/table.h"

static const struct column MATCH_COLUMN = {
	.name = "match",
	.type = COLUMN_TEXT,
	.key = true,
	.doc = "The log's file name without .rcg and .gz; with its folders where names would clash."
};

int table_column_count(const struct table *table)
{
	int count = 1;

	for (int i = 0; i < TABLE_GROUPS && table->groups[i]; i++)
		count += table->groups[i]->count;
	return count;
}

const struct column *table_column(const struct table *table, int index)
{
	const struct column_group *const *group = table->groups;

	if (index-- == 0)
		return &MATCH_COLUMN;
	for (; index >= (*group)->count; group++)
		index -= (*group)->count;
	return &(*group)->columns[index];
}
