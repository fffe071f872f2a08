#include "store/transaction.h"

#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/route.h"
#include "store/extras.h"
#include "store/stage.h"

static bool has_any_table(const struct transaction *transaction)
{
	bool found = false;

	for (int i = 0; !found && i < transaction->table_count; i++) {
		char *path = table_path(transaction->tables(i), transaction->folder.path);

		found = file_exists(path);
		free(path);
	}
	return found;
}

bool transaction_begin(const char *path, table_list *tables, enum earlier mode,
	struct transaction *transaction, struct error *err)
{
	*transaction = (struct transaction){
		.tables = tables, .table_count = table_count(tables), .mode = mode
	};
	if (!folder_open(path, "results", &transaction->folder, err))
		return false;
	path = transaction->folder.path;
	transaction->journal = memory_format("%s/journal", transaction->folder.own);
	if (!file_make_folder(transaction->journal, err))
		return false;
	if (!has_any_table(transaction))
		return true;
	transaction->earlier = MEMORY_NEW(struct stored_run, 1);
	run_open(path, tables, transaction->earlier, &transaction->damage);
	if (mode == EARLIER_GUARDED && !transaction->earlier->import.by_name)
		return error_set(
			err, "%s; --replace lets its matches go", transaction->damage.text);
	return mode != EARLIER_KEPT || transaction_add_run(transaction, path, err);
}

void transaction_end(struct transaction *transaction)
{
	if (transaction->earlier && !transaction->keeps_earlier)
		ARRAY_PUSH(&transaction->runs, transaction->earlier);
	ARRAY_EACH (run, &transaction->runs) {
		run_free(*run);
		free(*run);
	}
	ARRAY_EACH (copy, &transaction->copies)
		copy_free(*copy);
	free(transaction->runs.items);
	free(transaction->copies.items);
	free(transaction->journal);
	splice_free(&transaction->splice);
	folder_close(&transaction->folder);
}

static struct copy *add_copy(struct transaction *transaction, const struct rows *matches, int row,
	enum standing standing)
{
	struct copy *copy = MEMORY_NEW(struct copy, 1);

	*copy = (struct copy){ .standing = standing, .order = transaction->copies.count };
	copy_describe(matches, row, copy);
	ARRAY_PUSH(&transaction->copies, copy);
	return copy;
}

/* A row that stands only as long as its file does, since it holds nothing to know a game by. */
static bool is_tentative(const struct copy *copy)
{
	return copy->has_failed ||
		(copy->is_provisional && copy->identity.is_complete && !copy->identity.mark_count);
}

static void add_copies(
	struct transaction *transaction, struct stored_run *run, enum standing standing)
{
	for (int i = 0; run->import.by_name && i < run->import.matches.count; i++) {
		struct copy *copy = add_copy(transaction, &run->import.matches, i, standing);
		const char *origin = is_tentative(copy) ? run->origins[i] : NULL;

		copy->run = run;
		copy->origin = origin ? memory_format("%s", origin) : NULL;
		copy->place = run_place(run, i);
	}
}

bool transaction_add_run(struct transaction *transaction, const char *path, struct error *err)
{
	bool is_earlier = transaction->earlier && file_is_same(path, transaction->folder.path);

	if (is_earlier && transaction->keeps_earlier)
		return true;
	struct stored_run *run =
		is_earlier ? transaction->earlier : MEMORY_NEW(struct stored_run, 1);

	transaction->keeps_earlier |= is_earlier;
	ARRAY_PUSH(&transaction->runs, run);
	if (is_earlier && *transaction->damage.text)
		return error_set(err, "%s", transaction->damage.text);
	if (!is_earlier && !run_open(path, transaction->tables, run, err))
		return false;
	add_copies(transaction, run, is_earlier ? STANDING_HELD : STANDING_MERGED);
	return run_check_columns(run, err);
}

static bool recall_stored(const struct transaction *transaction, struct entry *entry)
{
	struct stored_run *run = transaction->earlier;
	int place = run ? index_find(&run->import.index, entry->match) : -1;
	uint64_t key = entry->key;

	if (place < 0 || index_record(&run->import.index, place)[RECORD_KEY] != key ||
		*transaction->damage.text)
		return false;
	if (run_read(run, entry, &(struct error){ "" }) && entry->key == key)
		return true;
	entry_clear(entry);
	entry->key = key;
	entry->is_in_place = false;
	return false;
}

bool transaction_recall(const struct transaction *transaction, struct entry *entry)
{
	return entry->key &&
		(recall_stored(transaction, entry) || entry_load(entry, transaction->journal));
}

bool transaction_remember(
	const struct transaction *transaction, const struct entry *entry, struct error *err)
{
	return entry_save(entry, transaction->journal) ||
		error_system(err, transaction->folder.path, "write");
}

void transaction_add_entry(struct transaction *transaction, const struct entry *entry,
	const char *origin, const char *place)
{
	struct rows row = { 0 };

	rows_parse(transaction->tables(0), entry->parts, &row);
	struct copy *copy = add_copy(transaction, &row, 0, STANDING_FRESH);

	copy->key = entry->key;
	copy->is_in_place = entry->is_in_place;
	copy->place = memory_format("%s", place);
	copy->origin = realpath(origin, NULL);
	if (!copy->origin)
		copy->origin = memory_format("%s", origin);
	rows_free(&row);
}

/* Call entry_free either way. */
static bool read_entry(const struct transaction *transaction, const struct copy *copy,
	struct entry *entry, struct error *err)
{
	entry_init(entry, transaction->table_count, copy->name, copy->key);
	if (copy->run)
		return run_read(copy->run, entry, err);
	return entry_load(entry, transaction->journal) || recall_stored(transaction, entry) ||
		error_set(err, "%s: the rows of '%s' changed during the run",
			transaction->folder.path, copy->name);
}

static bool read_rows(void *context, const struct copy *copy, const char *table, struct rows *rows,
	struct error *err)
{
	const struct transaction *transaction = context;
	struct entry entry;

	if (copy->run) {
		struct import *import = &copy->run->import;

		/* A damaged folder is mended by analysing its logs again, so that must not fail. */
		return import_rows(import, table, import_find(import, copy->name), rows, err) ||
			copy->standing == STANDING_LEAVING;
	}
	bool fine = read_entry(transaction, copy, &entry, err);

	for (int i = 0; fine && i < entry.tables; i++)
		if (strcmp(transaction->tables(i)->name, table) == 0)
			rows_parse(transaction->tables(i), &entry.parts[i], rows);
	entry_free(&entry);
	return fine;
}

/* Its file is gone, or has just been read again. An older folder has only the file's name. */
static bool is_past_failure(const struct transaction *transaction, const struct copy *failure)
{
	ARRAY_EACH (copy, &transaction->copies) {
		if ((*copy)->run)
			continue;
		const char *name = basename((*copy)->origin);

		if (failure->origin ? strcmp(failure->origin, (*copy)->origin) == 0
				    : strstr(failure->message, name) == failure->message)
			return true;
	}
	return failure->origin && !file_exists(failure->origin);
}

bool transaction_settle(struct transaction *transaction, struct error *err)
{
	if (transaction->earlier && !transaction->keeps_earlier)
		add_copies(transaction, transaction->earlier, STANDING_LEAVING);
	ARRAY_EACH (copy, &transaction->copies)
		if (transaction->mode == EARLIER_KEPT && (*copy)->run && is_tentative(*copy) &&
			is_past_failure(transaction, *copy))
			(*copy)->standing = STANDING_LEAVING;
	return copies_settle(
		transaction->copies.items, transaction->copies.count, read_rows, transaction, err);
}

static bool passes_on_cells(const struct transaction *transaction, const struct copy *copy)
{
	return copy->run &&
		(copy->standing != STANDING_LEAVING || transaction->mode != EARLIER_REPLACED);
}

static struct schema layout_of(const struct transaction *transaction)
{
	struct schema layout = schema_of(transaction->tables);

	ARRAY_EACH (run, &transaction->runs) {
		bool has_rows_to_keep = false;

		ARRAY_EACH (copy, &transaction->copies)
			has_rows_to_keep |= (*copy)->run == *run && copy_stays(*copy);
		extras_gather(&(*run)->import, has_rows_to_keep, &layout);
	}
	if (transaction->earlier && transaction->mode == EARLIER_GUARDED)
		extras_gather(&transaction->earlier->import, false, &layout);
	return layout;
}

static bool write_with_extras(struct transaction *transaction, const struct copy *copy,
	const struct schema_table *table, const struct buffer *part, struct buffer *out,
	struct error *err)
{
	struct rows rows = { 0 }, wide = { 0 };
	bool fine = true;

	if (part)
		rows_parse(table->table, part, &rows);
	else if (copy->run && import_has(&copy->run->import, table->name, NULL))
		fine = read_rows(transaction, copy, table->name, &rows, err);
	extras_widen(table, &rows, &wide);
	fine = fine &&
		(!copy->run ||
			extras_carry(&copy->run->import, copy->name, true, table, &wide, err));
	for (const struct copy *twin = copy->twin; fine && twin; twin = twin->twin)
		if (passes_on_cells(transaction, twin))
			fine = extras_carry(
				&twin->run->import, twin->name, false, table, &wide, err);
	for (int row = 0; row < wide.count; row++)
		for (int i = 0; i < wide.column_count; i++)
			schema_write_cell(&table->fields.items[i], rows_cell(&wide, row, i),
				i + 1 == wide.column_count, out);
	rows_free(&rows);
	rows_free(&wide);
	return fine;
}

/* Folders of one release that hold a game under one name must agree on it, or an edit is lost. */
static bool check_twin(const struct transaction *transaction, const struct copy *copy,
	const struct entry *entry, const struct copy *twin, struct error *err)
{
	if (!copy->run || !twin->run || twin->standing == STANDING_LEAVING || twin->has_failed ||
		copy->identity.exact != twin->identity.exact ||
		identity_compare_worth(&copy->identity, &twin->identity) != 0 ||
		strcmp(copy->name, twin->name) != 0 ||
		strcmp(copy->run->import.package.maker.version,
			twin->run->import.package.maker.version) != 0)
		return true;
	struct entry other;
	bool fine = read_entry(transaction, twin, &other, err);

	for (int i = 1; fine && i < entry->tables; i++)
		if (strcmp(entry->parts[i].size ? entry->parts[i].text : "",
			    other.parts[i].size ? other.parts[i].text : "") != 0)
			fine = error_set(err,
				"%s and %s hold different matches named '%s': %s.csv differs",
				copy->run->import.folder, twin->run->import.folder, copy->name,
				transaction->tables(i)->name);
	entry_free(&other);
	return fine;
}

static bool stage_copy(struct transaction *transaction, const struct copy *copy,
	struct stage *stage, struct error *err)
{
	struct entry entry;
	bool fine =
		read_entry(transaction, copy, &entry, err) && stage_add_entry(stage, &entry, err);

	for (const struct copy *twin = copy->twin; fine && twin; twin = twin->twin)
		fine = check_twin(transaction, copy, &entry, twin, err);
	for (int i = 0; fine && i < stage->layout->tables.count; i++) {
		const struct schema_table *table = &stage->layout->tables.items[i];
		const struct buffer *part = table->table ? &entry.parts[i] : NULL;
		struct buffer wide = { 0 };

		fine = extras_are_in(table)
			? write_with_extras(transaction, copy, table, part, &wide, err) &&
				stage_add_rows(stage, i, &wide, err)
			: stage_add_rows(stage, i, part, err);
		free(wide.text);
	}
	entry_free(&entry);
	return fine;
}

/* A log that is given again may have moved. */
static const char *latest_place(const struct copy *copy)
{
	for (const struct copy *twin = copy->twin; copy->run && twin; twin = twin->twin)
		if (!twin->run && twin->identity.exact == copy->identity.exact &&
			strcmp(twin->name, copy->name) == 0)
			return twin->place;
	return copy->place;
}

static bool stage_notes(const struct transaction *transaction, const char *file,
	struct buffer *text, struct error *err)
{
	char *path = memory_format("%s/%s", transaction->folder.stage, file);
	bool fine = !text->size || file_write(path, text->text, text->size, err);

	free(path);
	return fine;
}

static bool stage_paths(const struct transaction *transaction, struct error *err)
{
	char *folder = realpath(transaction->folder.path, NULL);
	struct buffer failures = { 0 }, places = { 0 };

	ARRAY_EACH (each, &transaction->copies) {
		const struct copy *copy = *each;
		const char *place = latest_place(copy);

		if (!copy_stays(copy))
			continue;
		if (is_tentative(copy) && copy->origin)
			buffer_printf(&failures, "%s%c%s%c", copy->name, 0, copy->origin, 0);
		if (!folder || !place || *place != '/')
			continue;
		char *route = route_between(folder, place);

		buffer_printf(&places, "%s%c%s%c", copy->name, 0, route, 0);
		free(route);
	}
	bool fine = stage_notes(transaction, RUN_FAILURES_FILE, &failures, err) &&
		stage_notes(transaction, RUN_PLACES_FILE, &places, err);

	free(failures.text);
	free(places.text);
	free(folder);
	return fine;
}

/* A folder goes on naming the releases and models that made its matches, while it holds any. */
static void note_makers(const struct transaction *transaction, struct package *package)
{
	ARRAY_EACH (copy, &transaction->copies) {
		if (!copy_stays(*copy) || !(*copy)->run || (*copy)->has_failed)
			continue;
		const struct package *its = &(*copy)->run->import.package;

		package_add_maker(package, &its->maker);
		for (int i = 0; !(*copy)->identity.is_complete && i < its->earlier_count; i++)
			package_add_maker(package, &its->earlier[i]);
	}
}

/* A folder that is merged into itself alone is written afresh, which also puts it in order. */
static void plan_splice(struct transaction *transaction, const struct schema *layout)
{
	bool takes_in_others = false;

	ARRAY_EACH (table, &layout->tables)
		if (extras_are_in(table))
			return;
	ARRAY_EACH (copy, &transaction->copies)
		takes_in_others |= (*copy)->standing != STANDING_HELD;
	if (takes_in_others && transaction->earlier && !*transaction->damage.text)
		transaction->splice = splice_plan(transaction->earlier, transaction->copies.items,
			transaction->copies.count, transaction->mode == EARLIER_KEPT);
}

bool transaction_stage(struct transaction *transaction, struct package *package, struct error *err)
{
	struct schema layout = layout_of(transaction);
	struct stage stage;
	struct error later;

	plan_splice(transaction, &layout);
	note_makers(transaction, package);
	bool fine = stage_open(&transaction->folder, transaction->tables, &transaction->splice,
		&layout, &stage, err);

	ARRAY_EACH (copy, &transaction->copies)
		if (fine && copy_stays(*copy) && !(*copy)->is_kept)
			fine = stage_copy(transaction, *copy, &stage, err);
	fine = stage_close(&stage, fine ? package : NULL, fine ? err : &later) && fine;
	schema_free(&layout);
	return fine && stage_paths(transaction, err);
}

struct keeping {
	ARRAY(char *) names; /* of the store's own files, in order */
	bool (*others)(const char *name);
};

static bool is_kept(const void *context, const char *name)
{
	const struct keeping *keeping = context;

	return (keeping->names.count &&
		       bsearch(&name, keeping->names.items, (size_t)keeping->names.count,
			       sizeof name, array_compare_texts)) ||
		(keeping->others && keeping->others(name));
}

/* Takes a path in the folder "." over. */
static void keep(char *path, struct keeping *keeping)
{
	ARRAY_PUSH(&keeping->names, memory_format("%s", path + strlen("./")));
	free(path);
}

bool transaction_commit(
	const struct transaction *transaction, bool (*keeps)(const char *name), struct error *err)
{
	struct folder folder = transaction->folder;
	struct keeping keeping = { .others = keeps };

	for (int i = 0; transaction->splice.count && i < transaction->table_count; i++)
		keep(table_path(transaction->tables(i), "."), &keeping);
	ARRAY_EACH (copy, &transaction->copies)
		if ((*copy)->is_kept)
			keep(store_tracks_path(".", (*copy)->name), &keeping);
	if (keeping.names.count)
		qsort(keeping.names.items, (size_t)keeping.names.count, sizeof(char *),
			array_compare_texts);
	folder.keeps = is_kept;
	folder.context = &keeping;
	bool fine = folder_commit(&folder, "matches.csv", err);

	if (fine)
		splice_mark_written(folder.path);
	ARRAY_EACH (name, &keeping.names)
		free(*name);
	free(keeping.names.items);
	return fine && file_remove_tree(transaction->journal, err);
}
