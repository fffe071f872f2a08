/* onetwo merge: join result folders, match by match. */
#include <string.h>

#include "base/memory.h"
#include "cli/commands.h"
#include "cli/message.h"
#include "cli/results.h"
#include "config.h"
#include "store/run.h"

struct merge {
	struct stored_run *runs;
	int count;
	struct match_names names;
};

static bool are_siblings(const struct package *a, const struct package *b)
{
	return a->shards == b->shards && strcmp(a->batch, b->batch) == 0;
}

/* Shards that saw different lists of logs may have skipped some, so they are no siblings. */
static void warn_of_missing_shards(const struct merge *merge, const struct stored_run *run)
{
	int shards = run->package.shards, missing = 0, first = 0;

	for (const struct stored_run *earlier = merge->runs; earlier < run; earlier++)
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

/* Whose options and model the merged folder gets: the first of this release, if there is one. */
static const struct stored_run *leading_run(const struct merge *merge)
{
	for (int i = 0; i < merge->count; i++)
		if (strcmp(merge->runs[i].package.version, PACKAGE_VERSION) == 0)
			return &merge->runs[i];
	return merge->runs;
}

static bool open_runs(struct merge *merge, struct operands paths, struct error *err)
{
	for (int i = 0; i < merge->count; i++) {
		if (!run_open(paths.items[i], &merge->runs[i], err))
			return false;
		catalog_add_names(&merge->runs[i].catalogs[0], &merge->names);
	}
	const struct stored_run *lead = leading_run(merge), *end = merge->runs + merge->count;

	for (const struct stored_run *run = merge->runs; run < end; run++)
		if (!results_check_alike(lead->path, &lead->package, run->path, &run->package, err))
			return false;
	for (const struct stored_run *run = merge->runs; run < end; run++)
		warn_of_missing_shards(merge, run);
	for (const struct stored_run *run = merge->runs; run < end; run++)
		if (results_warn_of_other_release(run->path, &run->package))
			break;
	return true;
}

/* A match that several runs hold counts once, if they agree on it. */
static bool merge_match(
	const struct merge *merge, const char *match, struct store *store, struct error *err)
{
	const struct stored_run *owner = NULL;
	struct entry entry;
	bool fine = true;

	entry_init(&entry, match, 0);
	for (struct stored_run *run = merge->runs; fine && run < merge->runs + merge->count;
		run++) {
		struct entry twin;

		if (!catalog_has(&run->catalogs[0], match))
			continue;
		entry_init(&twin, match, 0);
		fine = run_read(run, owner ? &twin : &entry, err);
		if (fine && owner && !entry_agrees(&entry, &twin))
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
	for (int i = 0; i < merge->count; i++)
		run_free(&merge->runs[i]);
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
	struct merge merge = { .runs = MEMORY_NEW(struct stored_run, paths.count),
		.count = paths.count };

	results.how_to_keep = "to keep them, give it as a RUN too";
	bool complete = open_runs(&merge, paths, &err) && results_open(&results, &err);
	for (int i = 0; complete && i < merge.names.list.count; i++) {
		complete = merge_match(&merge, merge.names.list.items[i], results.store, &err);
		message_progress(i + 1, merge.names.list.count);
	}
	results.package = leading_run(&merge)->package;
	results.package.shard = results.package.shards = 0;
	merge_free(&merge);
	return results_finish(&results, complete, &err);
}
