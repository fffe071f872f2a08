#include "store/csv/table.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"

static const struct column MATCH_COLUMN = { .name = "match",
	.type = COLUMN_TEXT,
	.key = true,
	.doc = "The log's file name without .rcg and .gz. Where two logs would share a name, their "
	       "folders are put in front." };

#define FIELD(field) COLUMN(derived_row, field)

static const struct column ATTACK_X = { FIELD(attack_x), .type = COLUMN_REAL, .decimals = 2,
	.doc = "The row's x, with the pitch turned so that the row's team attacks +x." };
static const struct column ATTACK_Y = { FIELD(attack_y), .type = COLUMN_REAL, .decimals = 2,
	.doc = "The row's y on that turned pitch. The team's left wing is negative." };
static const struct column TEAM = { FIELD(team), .type = COLUMN_TEXT,
	.doc = "The name of the team on the row's side." };
static const struct column HALF = { FIELD(half), .type = COLUMN_INT,
	.doc = "The half that the cycle lies in: 1 or 2, then 3 and 4 in extra time. A shoot-out "
	       "counts as one more." };

struct derivation derivation_of(const struct table *table)
{
	static const char *const NAMES[DERIVED_SOURCES] = { "side", "cycle", "x", "y" };
	struct derivation found = { 0 };
	bool has_team = false, added = false;

	if (!table->write)
		return found;
	for (int i = 0; i < TABLE_GROUPS && table->groups[i]; i++)
		for (int n = 0; n < table->groups[i]->count; n++) {
			const struct column *column = &table->groups[i]->columns[n];

			added |= table->first_added && !strcmp(column->name, table->first_added);
			found.place += !added;
			has_team |= *column->name == 't' && !strcmp(column->name, TEAM.name);
			for (int k = 0; k < DERIVED_SOURCES; k++)
				if (*column->name == *NAMES[k] && !strcmp(column->name, NAMES[k])) {
					found.sources[k].column = column;
					found.sources[k].group = i;
				}
		}
	if (table->attack_view) {
		found.columns[found.count++] = &ATTACK_X;
		found.columns[found.count++] = &ATTACK_Y;
	}
	if (found.sources[SOURCE_SIDE].column && !has_team)
		found.columns[found.count++] = &TEAM;
	if (found.sources[SOURCE_CYCLE].column)
		found.columns[found.count++] = &HALF;
	return found;
}

int table_count(table_list *tables)
{
	int count = 0;

	while (tables(count))
		count++;
	return count;
}

const struct table *table_named(table_list *tables, const char *name)
{
	int place = 0;

	while (tables(place) && strcmp(tables(place)->name, name) != 0)
		place++;
	return tables(place);
}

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

const struct column *table_column_with(
	const struct table *table, const struct derivation *derivation, int index)
{
	if (index-- == 0)
		return &MATCH_COLUMN;
	if (index >= derivation->place + derivation->count)
		index -= derivation->count;
	else if (index >= derivation->place)
		return derivation->columns[index - derivation->place];
	for (int i = 0; i < TABLE_GROUPS && table->groups[i]; i++) {
		if (index < table->groups[i]->count)
			return &table->groups[i]->columns[index];
		index -= table->groups[i]->count;
	}
	return NULL;
}

const struct column *table_column(const struct table *table, int index)
{
	struct derivation derivation = derivation_of(table);

	return table_column_with(table, &derivation, index);
}

const struct column *table_find_column(const struct table *table, const char *name)
{
	struct derivation derivation = derivation_of(table);
	const struct column *column;

	for (int i = 0; (column = table_column_with(table, &derivation, i)); i++)
		if (strcmp(column->name, name) == 0)
			break;
	return column;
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
