#include "store/walk.h"

#include <string.h>

#include "base/memory.h"

struct walk_table {
	struct walk_table *next;
	const char *name;
	int match; /* whose rows are held */
	struct rows rows;
};

bool walk_open(const char *folder, table_list *tables, struct walk *walk, struct error *err)
{
	*walk = (struct walk){ .folder = folder, .database = MEMORY_NEW(struct database, 1) };
	if (!database_open(folder, tables, walk->database, err))
		return false;
	walk->matches = walk->database->import.matches;
	walk->matches.failure = &walk->failure;
	return true;
}

void walk_branch(const struct walk *trunk, int match, struct walk *branch)
{
	*branch = (struct walk){ trunk->folder, trunk->matches, match, trunk->database,
		.is_branch = true };
	branch->matches.failure = &branch->failure;
}

const struct rows *walk_rows(struct walk *walk, const char *table)
{
	struct walk_table *found = walk->tables;

	while (found && strcmp(found->name, table) != 0)
		found = found->next;
	if (!found) {
		found = MEMORY_NEW(struct walk_table, 1);
		*found = (struct walk_table){ walk->tables, table, .match = -1 };
		walk->tables = found;
	}
	if (found->match != walk->match) {
		bool fine = !*walk->failure.text &&
			import_rows(&walk->database->import, table, walk->match, &found->rows,
				&walk->failure);

		if (!fine)
			rows_clear(&found->rows, 0);
		found->rows.failure = fine ? &walk->failure : NULL;
		found->match = walk->match;
	}
	return &found->rows;
}

void walk_select(struct walk *walk, const char *sql, const char *const *texts, struct rows *rows)
{
	struct database *database = walk->database;
	bool fine = !*walk->failure.text &&
		(walk->is_branch ? database_select_match(&database->import, walk->match, sql, texts,
					   rows, &walk->failure)
				 : database_select(database, sql, texts, rows, &walk->failure));

	if (!fine)
		rows_clear(rows, 0);
	rows->failure = fine ? &walk->failure : NULL;
}

struct admission walk_admission(struct walk *walk)
{
	return admission_of(&walk->database->import, walk->match, walk_rows(walk, "episodes"));
}

bool walk_close(struct walk *walk, struct error *err)
{
	while (walk->tables) {
		struct walk_table *table = walk->tables;

		walk->tables = table->next;
		rows_free(&table->rows);
		free(table);
	}
	if (walk->database && !walk->is_branch) {
		database_close(walk->database);
		free(walk->database);
	}
	return !*walk->failure.text || error_set(err, "%s", walk->failure.text);
}
