/* onetwo merge: join result folders, match by match. */
#include <string.h>

#include "base/memory.h"
#include "cli/commands.h"
#include "cli/message.h"
#include "cli/results.h"
#include "config.h"
#include "store/rewrite.h"
#include "table/tables.h"

struct run {
	const char *path;
	struct package package;
	struct catalog *catalogs; /* for each of tables_at() */
};

struct merge {
	struct run *runs;
	int count;
	struct match_names names;
};

static bool open_run(struct run *run, struct error *err)
{
	bool fine = package_read(run->path, &run->package, err);

	for (int i = 0; fine && i < tables_count(); i++)
		fine = catalog_open(tables_at(i), run->path, &run->catalogs[i], err);
	return fine;
}

static bool check_alike(const struct run *first, const struct run *run, struct error *err)
{
	struct buffer differences = { 0 };
	bool alike = !package_differs(&first->package, &run->package, &differences) ||
		error_set(err, "%s and %s were not analysed alike: %s", first->path, run->path,
			differences.text);

	free(differences.text);
	return alike;
}

static bool are_siblings(const struct package *a, const struct package *b)
{
	return a->shards == b->shards && strcmp(a->batch, b->batch) == 0;
}

/* Shards that saw different lists of logs may have skipped some, so they are no siblings. */
static void warn_of_missing_shards(const struct merge *merge, const struct run *run)
{
	int shards = run->package.shards, missing = 0, first = 0;

	for (const struct run *earlier = merge->runs; earlier < run; earlier++)
		if (are_siblings(&earlier->package, &run->package))
			return;
	bool *present = MEMORY_NEW(bool, PACKAGE_MOST_SHARDS + 1);
	for (int i = 0; i < merge->count; i++)
		if (are_siblings(&merge->runs[i].package, &run->package))
			present[merge->runs[i].package.shard] = true;
	for (int shard = 1; shard <= shards; shard++)
		if (!present[shard] && missing++ == 0)
			first = shard;
	if (missing)
		message_say("warning: %s: %d of its %d shards missing or made from another list of "
			    "logs, such as %d/%d",
			run->path, missing, shards, first, shards);
	free(present);
}

static void warn_of_other_release(const struct merge *merge)
{
	for (const struct run *run = merge->runs; run < merge->runs + merge->count; run++)
		if (strcmp(run->package.version, PACKAGE_VERSION) != 0) {
			message_say("warning: %s is not from this release: columns that it lacks "
				    "stay empty, and unknown ones are left out",
				run->path);
			return;
		}
}

static bool open_runs(struct merge *merge, struct error *err)
{
	for (int i = 0; i < merge->count; i++) {
		if (!open_run(&merge->runs[i], err) ||
			!check_alike(merge->runs, &merge->runs[i], err))
			return false;
		catalog_add_names(&merge->runs[i].catalogs[0], &merge->names);
	}
	for (int i = 0; i < merge->count; i++)
		warn_of_missing_shards(merge, &merge->runs[i]);
	warn_of_other_release(merge);
	return true;
}

/* Files are closed again at once: hundreds of shards would use up the descriptors. */
static bool read_match(struct run *run, const char *match, struct entry *entry, struct error *err)
{
	struct rewriter rewriter = { 0 };

	for (int i = 0; i < tables_count(); i++) {
		if (!catalog_select(&run->catalogs[i], match, err))
			return false;
		rewrite_rows(&rewriter, tables_at(i), &run->catalogs[i], &entry->rows[i]);
		if (!catalog_rest(&run->catalogs[i], err))
			return false;
	}
	return true;
}

static bool entries_agree(const struct entry *a, const struct entry *b)
{
	for (int i = 0; i < tables_count(); i++)
		if (a->rows[i].size != b->rows[i].size ||
			(a->rows[i].size && strcmp(a->rows[i].text, b->rows[i].text) != 0))
			return false;
	return true;
}

/* A match that several runs hold counts once, if they agree on it. */
static bool merge_match(
	const struct merge *merge, const char *match, struct store *store, struct error *err)
{
	const struct run *owner = NULL;
	struct entry entry;
	bool fine = true;

	entry_init(&entry, 0);
	for (struct run *run = merge->runs; fine && run < merge->runs + merge->count; run++) {
		struct entry twin;

		if (!catalog_has(&run->catalogs[0], match))
			continue;
		entry_init(&twin, 0);
		fine = read_match(run, match, owner ? &twin : &entry, err);
		if (fine && owner && !entries_agree(&entry, &twin))
			fine = error_set(err,
				"%s and %s hold different matches named '%s'; analyse their logs "
				"in one run, or with --shard",
				owner->path, run->path, match);
		entry_free(&twin);
		owner = run;
	}
	fine = fine && store_append(store, &entry, err);
	entry_free(&entry);
	return fine;
}

static void merge_free(struct merge *merge)
{
	for (int i = 0; i < merge->count; i++) {
		for (int n = 0; n < tables_count(); n++)
			catalog_free(&merge->runs[i].catalogs[n]);
		free(merge->runs[i].catalogs);
	}
	free(merge->runs);
	free(merge->names.list.items);
}

int merge_main(int argc, char **argv)
{
	struct results results;
	struct error err;

	results_init(&results);
	const struct command_line line = { "merge", "RUN...", 1, OPERANDS_ANY,
		"Join result folders, such as those of 'analyze --shard', as if analysed in one "
		"run.\n"
		"No logs are needed. With one RUN, this adds plots and a report to its tables.",
		{ results.options } };
	struct operands paths = options_parse(&line, argc, argv);
	struct merge merge = { .runs = MEMORY_NEW(struct run, paths.count), .count = paths.count };

	for (int i = 0; i < merge.count; i++) {
		merge.runs[i].path = paths.items[i];
		merge.runs[i].catalogs = MEMORY_NEW(struct catalog, tables_count());
	}
	bool complete = open_runs(&merge, &err) && results_open(&results, &err);
	for (int i = 0; complete && i < merge.names.list.count; i++) {
		complete = merge_match(&merge, merge.names.list.items[i], results.store, &err);
		message_progress(i + 1, merge.names.list.count);
	}
	results.package = merge.runs[0].package;
	results.package.shard = results.package.shards = 0;
	merge_free(&merge);
	return results_finish(&results, complete, &err);
}
