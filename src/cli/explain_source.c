#include "cli/explain_source.h"

#include <string.h>

#include "analysis/tables.h"
#include "base/file.h"
#include "base/memory.h"
#include "cli/inputs.h"
#include "log/batch/log_path.h"
#include "store/folder.h"
#include "store/identity.h"

bool explain_source_is_results(const char *path)
{
	char *matches = table_path(&matches_table, path);
	bool found = file_exists(matches);

	free(matches);
	return found;
}

bool explain_source_find(
	const struct stored_run *run, const char *name, int *row, struct error *err)
{
	const struct import *import = &run->import;

	*row = name ? import_find(import, name) : 0;
	if (!name && import->matches.count != 1)
		return error_set(err, "%s: holds %d matches; name one, as in --match %s",
			import->folder, import->matches.count, import_name(import, 0));
	if (*row < 0) {
		char *stem = log_path_match_name(name);

		*row = import_find(import, stem);
		free(stem);
	}
	if (*row < 0)
		return error_set(err,
			"%s: has no match '%s'; matches.csv has the names, such as %s",
			import->folder, name, import_name(import, 0));
	return !rows_is(&import->matches, *row, "status", "failed") ||
		error_set(err, "%s: the log of %s could not be read: %s", import->folder,
			import_name(import, *row), rows_text(&import->matches, *row, "message"));
}

/* A pipe has no size, and must not be waited on. */
static bool read_if_same(const char *path, uint64_t exact, struct match *match)
{
	struct inputs inputs;

	if (!path || (file_size(path) <= 0 && !log_search_is_archived(path)) ||
		!inputs_find_one(path, &inputs, &(struct error){ "" }))
		return false;
	match_free(match);
	input_read(inputs.list.items, true, match);
	inputs_free(&inputs);
	return match->status != MATCH_FAILED && identity_exact(match) == exact;
}

/* play and drill keep their logs in the folder, and those move with it. */
static bool read_log(const struct stored_run *run, int row, struct match *match, struct error *why)
{
	const struct import *import = &run->import;
	uint64_t exact = identity_read(&import->matches, row).exact;
	char *own = memory_format(
		"%s/%s/%s.rcg.gz", import->folder, FOLDER_LOGS, import_name(import, row));
	char *place = run_place(run, row);
	bool found = read_if_same(own, exact, match) || read_if_same(place, exact, match);

	if (!found && place)
		error_set(why, "its log is no longer at %s", place);
	else if (!found)
		error_set(why, "the folder does not say where its log is");
	free(own);
	free(place);
	return found;
}

bool explain_source_reread(const struct stored_run *run, int row, const struct settings *settings,
	struct match *match, struct error *why)
{
	match_init(match);
	if (settings->model_path ||
		strcmp(fitted_id(&settings->fitted).text, run->import.package.maker.model) == 0)
		return read_log(run, row, match, why);
	char *place = run_place(run, row);

	error_set(why, "it was analysed with another model%s%s", place ? ", from " : "",
		place ? place : "");
	free(place);
	return false;
}

enum exit_status explain_source_read(const char *path, const char *name, struct match *match)
{
	char *items[] = { (char *)path };
	struct inputs inputs;
	struct error err;

	if (!name)
		return inputs_read_one(path, match);
	match_init(match);
	if (!inputs_find((struct operands){ .items = items, .count = 1 }, &inputs, &err))
		return message_fail(&err);
	const struct input *found = NULL;

	ARRAY_EACH (input, &inputs.list)
		if (strcmp(input->name, name) == 0)
			found = input;
		else
			input_skip(input);
	if (found)
		input_read(found, true, match);
	else
		match_report(match, MATCH_FAILED, "%s: has no log named '%s'", path, name);
	inputs_free(&inputs);
	return inputs_say_outcome(match);
}

void explain_source_analysed(const struct analysis *analysis, struct explain_tables *tables)
{
	tables_rows(&events_table, analysis, &tables->events);
	tables_rows(&set_pieces_table, analysis, &tables->set_pieces);
	tables_rows(&decisions_table, analysis, &tables->decisions);
	tables_rows(&onetwos_table, analysis, &tables->onetwos);
}

bool explain_source_stored(
	struct stored_run *run, int row, struct explain_tables *tables, struct error *err)
{
	return import_rows(&run->import, "events", row, &tables->events, err) &&
		import_rows(&run->import, "set_pieces", row, &tables->set_pieces, err) &&
		import_rows(&run->import, "decisions", row, &tables->decisions, err) &&
		import_rows(&run->import, "onetwos", row, &tables->onetwos, err);
}

void explain_source_free(struct explain_tables *tables)
{
	rows_free(&tables->events);
	rows_free(&tables->set_pieces);
	rows_free(&tables->decisions);
	rows_free(&tables->onetwos);
}
