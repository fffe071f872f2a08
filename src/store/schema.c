#include "store/schema.h"

#include <math.h>
#include <strings.h>

#include "base/memory.h"
#include "base/number.h"
#include "store/csv/row.h"

const char *const FIELD_TYPES[] = { "string", "integer", "number", "any" };

static enum field_type type_of(const struct column *column)
{
	if (!table_is_numeric(column))
		return FIELD_STRING;
	return column->type == COLUMN_REAL ? FIELD_NUMBER : FIELD_INTEGER;
}

struct schema schema_of(table_list *tables)
{
	struct schema schema = { 0 };

	for (int i = 0; tables(i); i++) {
		struct schema_table *added = schema_add(&schema, tables(i)->name);
		struct derivation derivation = derivation_of(tables(i));
		const struct column *column;

		added->table = tables(i);
		for (int n = 0; (column = table_column_with(added->table, &derivation, n)); n++)
			ARRAY_PUSH(&added->fields,
				(struct field){ memory_format("%s", column->name), type_of(column),
					column });
	}
	return schema;
}

void schema_free_table(struct schema_table *table)
{
	ARRAY_EACH (field, &table->fields)
		free(field->name);
	free(table->fields.items);
	free(table->name);
}

void schema_free(struct schema *schema)
{
	ARRAY_EACH (table, &schema->tables)
		schema_free_table(table);
	free(schema->tables.items);
}

int schema_find(const struct schema *schema, const char *table)
{
	for (int i = 0; i < schema->tables.count; i++)
		if (strcasecmp(schema->tables.items[i].name, table) == 0)
			return i;
	return -1;
}

int schema_find_field(const struct schema_table *table, const char *field)
{
	for (int i = 0; i < table->fields.count; i++)
		if (strcasecmp(table->fields.items[i].name, field) == 0)
			return i;
	return -1;
}

struct schema_table *schema_add(struct schema *schema, const char *table)
{
	if (schema_find(schema, table) < 0)
		ARRAY_PUSH(&schema->tables,
			(struct schema_table){ .name = memory_format("%s", table) });
	return &schema->tables.items[schema_find(schema, table)];
}

void schema_add_field(struct schema_table *table, const char *field, enum field_type type)
{
	if (schema_find_field(table, field) < 0)
		ARRAY_PUSH(&table->fields,
			(struct field){ .name = memory_format("%s", field), .type = type });
}

void schema_write_cell(
	const struct field *field, const char *cell, bool is_last, struct buffer *out)
{
	char *end = NULL;
	double number = *cell && field->type != FIELD_STRING ? number_parse(cell, &end) : NAN;

	if (!end || *end || !isfinite(number) || *cell <= ' ')
		row_write_text(cell, out);
	else if (field->column)
		row_write_number(field->column, number, out);
	else
		buffer_puts(out, cell);
	*buffer_extend(out, 1) = is_last ? '\n' : ',';
}

char *schema_path(const struct schema_table *table, const char *folder)
{
	return memory_format("%s/%s.csv", folder, table->name);
}
