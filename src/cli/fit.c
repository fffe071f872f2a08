/* onetwo fit: make a model file from recorded games, one stage after another. */
#include <dirent.h>
#include <inttypes.h>
#include <sys/stat.h>

#include "base/digest.h"
#include "base/file.h"
#include "base/memory.h"
#include "behaviour/standards_file.h"
#include "cli/commands.h"
#include "cli/fit_games.h"
#include "cli/fit_standards.h"
#include "log/batch/guard.h"
#include "model/part.h"
#include "store/csv/row.h"

enum { MOST_TRIALS = 50000, NO_STAGE = 1 << 30 };

struct request {
	const char *output, *fallback_path;
	ARRAY(char *) trial_paths;
	unsigned chosen; /* a bit for each stage; none stands for all */
	struct fitted fitted, fallback;
	struct stage_input input;
	int threads;
	struct fit_games games;
	char *manifest_path;
	struct buffer manifest;
	struct operands paths;
	struct standards_request standards;
};

static bool choose_part(void *context, const char *name)
{
	struct request *request = context;

	/* Their own options say whether the standards are fitted, so this only keeps the rest. */
	if (strcmp(name, "standards") == 0) {
		request->chosen |= NO_STAGE;
		return true;
	}
	for (int i = 0; STAGES[i]; i++)
		for (const char *const *part = STAGES[i]->parts; *part; part++)
			if (strcmp(*part, name) == 0) {
				request->chosen |= 1U << i;
				return true;
			}
	return false;
}

static int is_csv(const struct dirent *entry)
{
	return entry->d_name[0] != '.' && file_has_ending(entry->d_name, ".csv");
}

static bool add_trials(void *context, const char *path)
{
	struct request *request = context;
	struct dirent **entries;
	int count = scandir(path, &entries, is_csv, alphasort);

	if (count < 0) {
		ARRAY_PUSH(&request->trial_paths, memory_format("%s", path));
		return true;
	}
	for (int i = 0; i < count; i++) {
		ARRAY_PUSH(&request->trial_paths, memory_format("%s/%s", path, entries[i]->d_name));
		free(entries[i]);
	}
	free(entries);
	return count > 0;
}

static uint64_t trials_id(const struct plan_file *file)
{
	uint64_t id = 0;

	digest_bytes(file->cells.text, file->cells.size, &id);
	return id;
}

static int by_content(const void *one, const void *other)
{
	uint64_t a = trials_id(one), b = trials_id(other);

	return (a > b) - (a < b);
}

static bool read_trials(struct request *request, struct error *err)
{
	struct stage_input *input = &request->input;
	int count = 0;

	ARRAY_EACH (path, &request->trial_paths) {
		ARRAY_PUSH(&input->trials, (struct plan_file){ 0 });
		struct plan_file *file = ARRAY_LAST(&input->trials);

		if (!guard_input(request->output, *path, err) ||
			(request->manifest_path &&
				!guard_input(request->manifest_path, *path, err)) ||
			!plan_file_read(*path, true, file, err))
			return false;
		count += file->plans.count;
		if (count > MOST_TRIALS)
			return error_set(
				err, "%s: more trials than the limit of %d", *path, MOST_TRIALS);
	}
	if (input->trials.count > 0)
		qsort(input->trials.items, (size_t)input->trials.count, sizeof *input->trials.items,
			by_content);
	return true;
}

static void record(const char *kind, const char *name, const char *id, const char *note,
	struct request *request)
{
	const char *const cells[] = { kind, name, id, note };

	for (int i = 0; i < COUNT_OF(cells); i++) {
		row_write_text(cells[i], &request->manifest);
		buffer_puts(&request->manifest, i + 1 < COUNT_OF(cells) ? "," : "\n");
	}
}

static void record_input(
	const char *kind, const char *name, uint64_t id, const char *note, struct request *request)
{
	char text[2 * sizeof id + 1];

	snprintf(text, sizeof text, "%016" PRIx64, id);
	record(kind, name, text, note, request);
}

static bool account_for_trials(
	const struct plan_file *file, struct request *request, struct error *err)
{
	char note[64];
	int used = 0;

	/* With --only, the parts that learn from trials may not have been fitted. */
	if (!request->chosen && plan_file_describe_unused(file, err))
		message_say("%s", err->text);
	ARRAY_EACH (row, &file->rows)
		used += row->is_used;
	snprintf(note, sizeof note, "%d of %d used", used, file->plans.count);
	record_input("trials", basename(file->path), trials_id(file), note, request);
	return used > 0 || request->chosen ||
		error_set(err, "%s: no trial is from these logs", file->path);
}

/* For parts that come from the fallback, which the id names. */
static void record_inherited(
	const struct fit_stage *stage, const char *how, struct request *request)
{
	for (const char *const *part = stage->parts; *part; part++)
		record("part", *part, fitted_id(&request->fallback).text, how, request);
}

static void keep_parts(const struct fit_stage *stage, struct request *request)
{
	for (const char *const *part = stage->parts; *part; part++)
		part_copy(part_find(span_of(*part)), &request->fallback, &request->fitted);
	record_inherited(stage, "kept", request);
}

/* So that later stages see the very numbers that the file will hold. */
static bool round_as_written(struct request *request, struct error *err)
{
	struct buffer text = { 0 };

	fitted_write(&request->fitted, &text);
	bool sound =
		fitted_parse(request->output, text.text, fitted_fold_crc, &request->fitted, err);

	free(text.text);
	return sound;
}

static bool run_stage(const struct fit_stage *stage, struct request *request, struct error *err)
{
	void *evidence = MEMORY_NEW(char, stage->size);
	bool gathered = fit_games_gather(&request->games, stage, &request->input, evidence, err);
	bool learned = gathered && stage->learn(&request->input, evidence, &request->fitted, err);
	bool adjusted = learned && stage->only_adjusts && stage->only_adjusts(evidence);
	const char *origin = request->fallback_path ? "present" : "built-in";

	stage->release(evidence);
	free(evidence);
	/* Logs that are too few for the predictor are too few for anything. */
	if (!gathered || (!learned && stage == STAGES[0]))
		return false;
	if (adjusted) {
		message_say(
			"too few examples to start afresh, so this only adjusts its %s weights: %s",
			origin, stage->parts[0]);
		record_inherited(stage, "adjusted", request);
		return true;
	}
	if (learned) {
		for (const char *const *part = stage->parts; *part; part++)
			record("part", *part, "", "fitted", request);
		return true;
	}
	message_say("too few examples, so this keeps its %s weights: %s (%s)", origin,
		stage->parts[0], err->text);
	keep_parts(stage, request);
	return true;
}

/* A pipe or a device has no place beside it for a manifest. */
static void name_manifest(struct request *request)
{
	struct stat file;

	if (stat(request->output, &file) == 0 && !S_ISREG(file.st_mode))
		return;
	request->manifest_path = memory_format("%s.manifest", request->output);
	options_guard_output(request->manifest_path);
}

static bool write_model(struct request *request, struct error *err)
{
	struct buffer text = { 0 };

	record("model", "", fitted_id(&request->fitted).text, "", request);
	fitted_write(&request->fitted, &text);
	standards_write(&request->standards.standards, &text);
	bool written = file_write(request->output, text.text, text.size, err) &&
		(!request->manifest_path ||
			file_write(request->manifest_path, request->manifest.text,
				request->manifest.size, err));

	if (written)
		message_say("fitted to %d games; use it with --model %s", request->games.list.count,
			request->output);
	free(text.text);
	return written;
}

static bool fit(struct request *request, struct error *err)
{
	fitted_clear(&request->fitted);
	request->input.fitted = &request->fitted;
	request->input.fallback = &request->fallback;
	buffer_puts(&request->manifest, "kind,name,id,note\n");
	ARRAY_EACH (game, &request->games.list)
		record_input("game", game->input->name, game->id, "", request);
	for (int i = 0; STAGES[i]; i++) {
		if (request->chosen && !(request->chosen >> i & 1))
			keep_parts(STAGES[i], request);
		else if (!run_stage(STAGES[i], request, err))
			return false;
		if (!round_as_written(request, err))
			return false;
	}
	ARRAY_EACH (file, &request->input.trials)
		if (!account_for_trials(file, request, err))
			return false;
	part_copy(part_find(span_of("adjusted")), &request->fallback, &request->fitted);
	if (!fit_standards(
		    &request->standards, request->paths, request->threads, &request->fitted, err) ||
		!round_as_written(request, err))
		return false;
	buffer_puts(&request->manifest, request->standards.manifest.text);
	return write_model(request, err);
}

static int fit_to_logs(struct request *request, struct operands paths)
{
	struct inputs inputs;
	struct error err;

	name_manifest(request);
	request->paths = paths;
	if (!read_trials(request, &err) ||
		!fitted_load(request->fallback_path, &request->fallback, &err) ||
		!standards_load(
			request->fallback_path, &request->standards.standards, NULL, &err) ||
		!inputs_find(paths, &inputs, &err))
		return message_fail(&err);
	bool done =
		fit_games_open(&inputs, request->threads, &request->input, &request->games, &err) &&
		fit(request, &err);

	fit_games_free(&request->games);
	inputs_free(&inputs);
	return done ? (int)request->games.status : message_fail(&err);
}

int fit_main(int argc, char **argv)
{
	struct request *request = MEMORY_NEW(struct request, 1);
	const struct option_spec options[] = {
		{ .name = "output",
			.letter = 'o',
			.value = "FILE",
			.text = &request->output,
			.help = "the model to write (required); FILE.manifest says what went into "
				"it" },
		{ .name = "trials",
			.value = "FILE",
			.each = add_trials,
			.context = request,
			.help = "trials in these games: a CSV file, or a folder of them; may be "
				"repeated" },
		{ .name = "only",
			.value = "PART",
			.each = choose_part,
			.context = request,
			.help = "fit this part and keep the others; may be repeated" },
		{ .name = "model",
			.value = "FILE",
			.text = &request->fallback_path,
			.help = "keep parts from this model, not from the built-in one" },
		OPTION_JOBS(&request->threads),
		{ 0 },
	};
	const struct command_line line = { "fit", "PATH...", 1, OPERANDS_ANY,
		"Fit the model to games, from nothing: the predictor, the reading of kicks, "
		"expected\n"
		"goals, threat and the rating of risk. A PATH is a log, an archive or a folder. A "
		"part\n"
		"with too few examples keeps its built-in weights.",
		{ options, request->standards.options } };

	fit_standards_init(&request->standards);
	struct operands paths = options_parse(&line, argc, argv);

	if (!request->output)
		options_refuse(&line, "say where the model goes, with -o FILE");
	if (request->standards.families.count && !request->standards.opponent)
		options_refuse(&line, "--builds needs --against NAME, the team that they played");
	int status = fit_to_logs(request, paths);

	ARRAY_EACH (file, &request->input.trials)
		plan_file_free(file);
	free(request->input.trials.items);
	ARRAY_EACH (path, &request->trial_paths)
		free(*path);
	free(request->trial_paths.items);
	free(request->input.pairings.items);
	free(request->manifest_path);
	free(request->manifest.text);
	fit_standards_free(&request->standards);
	free(request);
	return status;
}
