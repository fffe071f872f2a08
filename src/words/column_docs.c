#include "words/column_docs.h"

#include <stdio.h>
#include <string.h>

#include "analysis/export/exports.h"
#include "analysis/tables.h"
#include "behaviour/measures.h"

static const char INTRODUCTION[] =
	"# Tables and columns\n\n"
	"`onetwo columns` prints this page from the program's own column tables.\n\n"
	"An empty cell means \"does not apply\". The **bold** columns are a table's key. Tolerance "
	"is\n"
	"the largest change that `onetwo compare` accepts by default; Better is the direction "
	"that\n"
	"`onetwo ab` counts as an improvement.\n";

static void print_prose(const char *text)
{
	for (; *text; text++)
		printf(strchr("|<*", *text) ? "\\%c" : "%c", *text);
}

static void print_column(const struct table *table, const struct column *column)
{
	static const char *const BETTER[] = {
		[BETTER_NEITHER] = "", [BETTER_HIGHER] = "higher", [BETTER_LOWER] = "lower"
	};

	printf(column->key ? "| **`%s`** | %s | " : "| `%s` | %s | ", column->name,
		table_type_name(column));
	if (table->write && table_tolerance(column) > 0)
		printf("%g", table_tolerance(column));
	if (table == &teams_table)
		printf(" | %s", BETTER[column->better]);
	printf(" | ");
	print_prose(column->doc ? column->doc : "");
	puts(" |");
}

static void print_measures(void)
{
	puts("\n| Measure | Part of the code | Meaning |\n|---|---|---|");
	for (enum measure_id id = 0; id < PLAYER_MEASURES; id++) {
		printf("| `%s` | %s | ", measures[id].name, faculty_title(measures[id].faculty));
		print_prose(measures[id].doc);
		puts(" |");
	}
}

static void print_table(const struct table *table)
{
	bool with_better = table == &teams_table;

	printf(table->write ? "\n## %s.csv\n\n" : "\n## onetwo export %s\n\n", table->name);
	print_prose(table->doc ? table->doc : "");
	if (table->for_display)
		printf(" It only feeds the report: `onetwo compare` passes over it.");
	printf("\n\n| Column | Type | Tolerance |%s Meaning |\n|---|---|---|---|%s\n",
		with_better ? " Better |" : "", with_better ? "---|" : "");
	for (int i = 0; i < table_column_count(table); i++)
		print_column(table, table_column(table, i));
	if (table == &behaviour_table)
		print_measures();
}

/* The result folder's tables, then the exports, then NULL. */
static const struct table *documented_table(int index)
{
	return index < tables_count() ? tables_at(index) : export_tables[index - tables_count()];
}

bool column_docs_print(const char *only)
{
	bool found = false;

	if (!only)
		fputs(INTRODUCTION, stdout);
	for (int i = 0; documented_table(i) && !(only && found); i++)
		if (!only || strcmp(only, documented_table(i)->name) == 0) {
			print_table(documented_table(i));
			found = true;
		}
	return found;
}
