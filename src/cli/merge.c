/* onetwo merge: join result folders, match by match. */
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "behaviour/standards_file.h"
#include "cli/commands.h"
#include "cli/results.h"
#include "config.h"

/* Shards that saw different lists of logs may have skipped some, so they are no siblings. */
static bool check_shards(
	const struct transaction *transaction, const struct import *shard, struct error *err)
{
	const struct package *own = &shard->package;
	bool *present = MEMORY_NEW(bool, PACKAGE_MOST_SHARDS + 1);
	int missing = 0, first = 0;

	ARRAY_EACH (run, &transaction->runs) {
		const struct package *other = &(*run)->import.package;

		if (other->shards == own->shards && strcmp(other->batch, own->batch) == 0)
			present[other->shard] = true;
	}
	for (int i = 1; i <= own->shards; i++)
		if (!present[i] && missing++ == 0)
			first = i;
	free(present);
	return !missing ||
		error_set(err,
			"%s: %d of its %d shards missing or made from another list of logs, such "
			"as %d/%d; give every shard of the batch",
			shard->folder, missing, own->shards, first, own->shards);
}

static bool add_runs(struct results *results, struct operands paths, struct error *err)
{
	struct transaction *transaction = &results->transaction;

	for (int i = 0; i < paths.count; i++)
		if (!transaction_add_run(transaction, paths.items[i], err))
			return false;
	/* Whose options and model the folder gets: the first of this release, if there is one. */
	const struct import *lead = &transaction->runs.items[0]->import;

	ARRAY_EACH (run, &transaction->runs) {
		if (!check_shards(transaction, &(*run)->import, err))
			return false;
		if (strcmp(lead->package.maker.version, PACKAGE_VERSION) != 0 &&
			strcmp((*run)->import.package.maker.version, PACKAGE_VERSION) == 0)
			lead = &(*run)->import;
	}
	results->package = lead->package;
	results->package.shard = results->package.shards = results->package.earlier_count = 0;
	ARRAY_EACH (run, &transaction->runs)
		if (!results_check_alike(lead->folder, &lead->package, (*run)->import.folder,
			    &(*run)->import.package, err))
			return false;
	char *standards = memory_format("%s/%s", lead->folder, STANDARDS_FILE);
	bool fine = !file_exists(standards) || results_take_standards(results, standards, err);

	free(standards);
	return fine;
}

int merge_main(int argc, char **argv)
{
	struct results results;
	struct error err;

	results_init(&results);
	const struct command_line line = { "merge", "RUN...", 1, OPERANDS_ANY,
		"Join result folders into one, as if their logs had been analysed in one run.\n"
		"A RUN is a result folder, such as one that 'analyze --shard' wrote. The logs are\n"
		"not needed. Given one RUN, this writes its tables again and draws its report.",
		{ results.options } };
	struct operands paths = options_parse(&line, argc, argv);

	results.how_to_keep = "give it as a RUN too to keep them";
	bool complete = results_open(&results, &err) && add_runs(&results, paths, &err);

	return results_finish(&results, complete, &err);
}
