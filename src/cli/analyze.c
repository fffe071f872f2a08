/* onetwo analyze: from logs to a result folder, one match per thread. */
#include "cli/analyze.h"

#include <inttypes.h>
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "analysis/tables.h"
#include "analysis/tracks.h"
#include "base/digest.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/message.h"
#include "cli/results.h"
#include "cli/settings.h"
#include "config.h"
#include "log/log.h"

struct analyze {
	struct settings settings;
	struct results results;
	struct inputs inputs;
	int first, stride, count; /* this shard's inputs */
	uint64_t recipe;          /* digest of the build, the options and the model */
	bool failed;
	struct error error;
};

struct finished {
	struct entry entry;
	bool reused, failed;
	struct error error;
};

static bool take_shard(void *context, const char *value)
{
	struct package *package = context;

	return options_read_shard(value, PACKAGE_MOST_SHARDS, &package->shard, &package->shards);
}

static void record_options(const struct option_spec *specs, struct package *package)
{
	for (const struct option_spec *spec = specs; spec->name; spec++) {
		char value[PACKAGE_WORD_SIZE];

		if (spec->choices)
			snprintf(value, sizeof value, "%s", spec->choices[*spec->integer]);
		else if (spec->flag)
			snprintf(value, sizeof value, "%s", *spec->flag ? "yes" : "no");
		else
			snprintf(value, sizeof value, "%.15g",
				spec->real ? *spec->real : *spec->integer);
		package_add_option(package, spec->name, value);
	}
}

static void record_recipe(struct analyze *batch)
{
	struct package *package = &batch->results.package;
	struct schema schema = schema_of(tables_at);
	struct buffer text = { 0 };

	snprintf(package->maker.version, sizeof package->maker.version, "%s", PACKAGE_VERSION);
	snprintf(package->maker.model, sizeof package->maker.model, "%s",
		fitted_id(&batch->settings.fitted).text);
	package->maker.is_built_in = !batch->settings.model_path;
	record_options(batch->settings.onetwo_options, package);
	record_options(batch->settings.shape_options, package);

	struct package whole = *package;
	whole.shard = whole.shards = 0;
	package_write(&whole, &schema, &text);
	schema_free(&schema);
	digest_text(text.text, &batch->recipe);
	digest_program(&batch->recipe);
	free(text.text);
}

static uint64_t key_of(const struct analyze *batch, const struct input *input)
{
	uint64_t key = batch->recipe;

	return input_digest(input, &key) ? key : 0;
}

struct study {
	const struct analyze *batch;
	struct match match;
	struct analysis analysis;
	struct entry *entry;
};

static void analyse_match(void *context)
{
	struct study *study = context;
	struct entry *entry = study->entry;

	analysis_run(&study->match, &study->batch->settings.analysis, &study->analysis);
	if (study->match.status == MATCH_FAILED) {
		entry->key = 0; /* the cause may pass */
		tables_write(&matches_table, &study->analysis, entry->match, entry->parts);
		return;
	}
	for (int i = 0; i < tables_count(); i++)
		tables_write(tables_at(i), &study->analysis, entry->match, &entry->parts[i]);
	tracks_write(&study->analysis.replay, 0, study->match.frames.count - 1,
		&entry->parts[entry->tables]);
}

static void study_log(const struct analyze *batch, const struct input *input, struct entry *entry)
{
	struct study study = { .batch = batch, .entry = entry };

	input_read(input, true, &study.match);
	if (!memory_try(analyse_match, &study)) {
		analysis_free(&study.analysis);
		entry_clear(entry);
		match_give_up(&study.match, log_file_name(input->rcg));
		analyse_match(&study);
	}
	analysis_free(&study.analysis);
	match_free(&study.match);
}

static const struct input *input_at(const struct analyze *batch, int index)
{
	return &batch->inputs.list.items[batch->first + index * batch->stride];
}

static void *work(void *context, int index)
{
	const struct analyze *batch = context;
	const struct input *input = input_at(batch, index);
	const struct transaction *transaction = &batch->results.transaction;
	struct finished *done = MEMORY_NEW(struct finished, 1);

	entry_init(&done->entry, transaction->table_count, input->name, key_of(batch, input));
	done->reused = transaction_recall(transaction, &done->entry);
	if (done->reused) {
		input_skip(input);
	} else {
		study_log(batch, input, &done->entry);
		done->failed = !transaction_remember(transaction, &done->entry, &done->error);
	}
	return done;
}

static bool collect(void *context, int index, void *result)
{
	struct analyze *batch = context;
	const struct input *input = input_at(batch, index);
	struct finished *done = result;

	if (!batch->failed && done->failed) {
		batch->failed = true;
		error_set(&batch->error, "%s; a rerun goes on from here", done->error.text);
	}
	transaction_add_entry(&batch->results.transaction, &done->entry,
		input->rcg_member ? input->rcg_member->archive->path : input->rcg, input->place);
	batch->results.reused += done->reused;
	message_progress(index + 1, batch->count);
	entry_free(&done->entry);
	free(done);
	return !batch->failed;
}

/*
 * Left alone, glibc moves the large arrays of later matches into the heap, where small blocks split
 * their room and a long batch peaks half as high again. Smaller ones stay, to save page faults.
 */
static void keep_memory_flat(void)
{
#ifdef __GLIBC__
	enum { LARGE_BLOCK_BYTES = 4 << 20, SPARE_HEAP_BYTES = 16 << 20 };

	mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
	mallopt(M_TRIM_THRESHOLD, SPARE_HEAP_BYTES);
#endif
}

static bool run_batch(struct analyze *batch)
{
	struct package *package = &batch->results.package;
	const struct transaction *transaction = &batch->results.transaction;
	uint64_t names = 0;

	ARRAY_EACH (input, &batch->inputs.list)
		digest_text(input->name, &names);
	snprintf(package->batch, sizeof package->batch, "%016" PRIx64, names);
	batch->first = package->shards ? package->shard - 1 : 0;
	batch->stride = package->shards ? package->shards : 1;
	batch->count =
		(batch->inputs.list.count - batch->first + batch->stride - 1) / batch->stride;
	for (int i = 0; i < batch->inputs.list.count; i++)
		if (i % batch->stride != batch->first)
			input_skip(&batch->inputs.list.items[i]);
	if (transaction->keeps_earlier)
		package->shard = package->shards = 0; /* it holds more than this shard */
	record_recipe(batch);
	if (transaction->keeps_earlier &&
		!results_check_alike(batch->results.path, &transaction->earlier->import.package,
			"these logs", package, &batch->error))
		return false;
	keep_memory_flat();
	message_progress(0, batch->count);
	return parallel_run(&(struct parallel_job){ .count = batch->count,
		.threads = batch->results.threads,
		.context = batch,
		.work = work,
		.collect = collect });
}

int analyze_main(int argc, char **argv)
{
	struct analyze batch = { 0 };
	struct settings *settings = &batch.settings;

	settings_init(settings);
	results_init(&batch.results);
	batch.results.how_to_keep = "give --add to keep them";
	const struct option_spec own[] = {
		{ .name = "add",
			.flag = &batch.results.adds,
			.help = "keep the matches that the folder already holds" },
		{ .name = "shard",
			.value = "I/N",
			.each = take_shard,
			.context = &batch.results.package,
			.help = "analyse only part I of N, counted from 1; see 'onetwo merge'" },
		settings->model_options[0],
		{ 0 },
	};
	const struct command_line line = { "analyze", "PATH...", 1, OPERANDS_ANY,
		"Analyse game logs, and write a result folder with tables, plots and a report.\n"
		"A PATH is an .rcg log, an archive, or a folder that is searched to any depth.\n"
		"The .rcl beside a log is used if it is there. A second run into the same folder\n"
		"analyses only the logs that are new or changed.",
		{ batch.results.options, own, settings->onetwo_options, settings->shape_options } };
	struct operands paths = options_parse(&line, argc, argv);

	if (batch.results.adds && batch.results.replaces)
		options_refuse(&line, "give either --add or --replace");
	bool complete = settings_finish(settings, &batch.error) &&
		results_take_standards(&batch.results, settings->model_path, &batch.error) &&
		inputs_find(paths, &batch.inputs, &batch.error) &&
		results_open(&batch.results, &batch.error) && run_batch(&batch);
	inputs_free(&batch.inputs);
	return results_finish(&batch.results, complete, &batch.error);
}

struct analyze *analyze_open(
	const char *path, bool replace, bool no_plots, int threads, struct error *err)
{
	struct analyze *batch = MEMORY_NEW(struct analyze, 1);
	struct results *results = &batch->results;

	settings_init(&batch->settings);
	results_init(results);
	results->path = path;
	results->replaces = replace;
	results->no_plots = no_plots;
	results->threads = threads;
	bool fine = settings_finish(&batch->settings, err) && results_open(results, err);
	const struct stored_run *earlier = results->transaction.earlier;

	if (fine && !replace && earlier && earlier->import.matches.count)
		fine = error_set(err, "%s: holds matches; give --replace to let them go", path);
	if (fine)
		return batch;
	transaction_end(&results->transaction);
	free(batch);
	return NULL;
}

const struct folder *analyze_folder(const struct analyze *batch)
{
	return &batch->results.transaction.folder;
}

int analyze_finish(struct analyze *batch, const char *logs)
{
	struct operands paths = { (char **)&logs, 1, NULL, batch->results.threads };
	bool complete =
		logs && inputs_find(paths, &batch->inputs, &batch->error) && run_batch(batch);
	int status = EXIT_CANNOT_RUN;

	inputs_free(&batch->inputs);
	if (logs)
		status = results_finish(&batch->results, complete, &batch->error);
	else
		transaction_end(&batch->results.transaction);
	free(batch);
	return status;
}
