#include "cli/results.h"

#include <signal.h>
#include <string.h>

#include "analysis/tables.h"
#include "base/file.h"
#include "base/memory.h"
#include "behaviour/standards_file.h"
#include "cli/message.h"
#include "config.h"
#include "report/report.h"
#include "report/summary.h"
#include "words/print.h"

static const char *const MATCH_PLOTS[] = {
	[MATCH_PLOTS_AUTO] = "auto", [MATCH_PLOTS_ALL] = "all", [MATCH_PLOTS_NONE] = "none", NULL
};

_Static_assert(REPORT_SMALL_BATCH == 20, "the help for --match-plots says so");

void results_init(struct results *results)
{
	*results = (struct results){
		.path = "results",
		.options = {
			{ .name = "output", .letter = 'o', .value = "DIR", .text = &results->path, .help = "write to this result folder (default: results)" },
			{ .name = "replace", .flag = &results->replaces, .help = "drop the folder's matches that are not in this run" },
			OPTION_JOBS(&results->threads),
			{ .name = "no-plots", .flag = &results->no_plots, .help = "write the tables only, without plots and report" },
			{ .name = "plot-format", .value = "NAME", .integer = &results->plot_format, .choices = PLOT_FORMATS, .help = "draw the plots as svg (default) or png" },
			{ .name = "match-plots", .value = "WHICH", .integer = &results->match_plots, .choices = MATCH_PLOTS, .help = "which matches get plots: all, none, or auto (all, up to 20)" },
		},
	};
}

bool results_take_standards(struct results *results, const char *path, struct error *err)
{
	struct standards *standards = MEMORY_NEW(struct standards, 1);
	bool is_own = false, fine = !path || standards_load(path, standards, &is_own, err);

	if (fine && is_own)
		standards_write(standards, &results->standards);
	free(standards);
	return fine;
}

bool results_open(struct results *results, struct error *err)
{
	signal(SIGXFSZ, SIG_IGN); /* a file size limit is then reported like a full disk */
	enum earlier mode = results->replaces ? EARLIER_REPLACED : EARLIER_GUARDED;

	return transaction_begin(results->path, tables_at, results->adds ? EARLIER_KEPT : mode,
		&results->transaction, err);
}

/* Says why if it fails. */
static bool write_report(const struct results *results)
{
	const struct folder *folder = &results->transaction.folder;
	struct error err;
	struct report_options options = { .plots = plot_is_available(&err),
		.match_plots = (enum match_plots)results->match_plots,
		.format = (enum plot_format)results->plot_format,
		.threads = results->threads };

	if (!options.plots)
		message_say("%s", err.text);
	if (results->transaction.splice.count ? report_renew(folder, &options, &err)
					      : report_write(folder->stage, &options, &err))
		return true;
	message_say("the report is not complete: %s", err.text);
	return false;
}

/* The page is written last: with it, at most some plots are missing. */
static bool has_staged_page(const struct folder *folder)
{
	char *path = memory_format("%s/report.html", folder->stage);
	bool staged = file_exists(path);

	free(path);
	return staged;
}

/* What becomes of the logs and matches at hand. */
struct outcome {
	struct log_counts counts; /* of those that stay */
	int refused;              /* logs that are not added */
	int dropped;              /* of the folder's matches */
	const char *first_dropped;
	const struct copy *clash; /* a folder's match, whose name another game has */
};

/* A message names only the file, which is not enough where names clash. */
static void say_message(const struct copy *copy)
{
	if (*copy->message && strchr(copy->name, '/'))
		message_say("%s: %s", copy->name, copy->message);
	else if (*copy->message)
		message_say("%s", copy->message);
}

static void account_for(
	const struct results *results, const struct copy *copy, struct outcome *outcome)
{
	const struct copy *better = copy->better;

	if (copy_stays(copy)) {
		say_message(copy);
		outcome->counts.logs++;
		outcome->counts.partial += copy->identity.is_partial;
		outcome->counts.failed += copy->has_failed;
	} else if (copy->is_provisional && copy->run && !copy->rival) {
		if (!better && !copy->has_failed)
			message_say("%s in %s: dropped, since it was only the start of a game that "
				    "was still running",
				copy->name, copy->run->import.folder);
	} else if (copy->standing == STANDING_LEAVING || (copy->run && copy->has_failed)) {
		if (!better && !copy->has_failed && !outcome->dropped++)
			outcome->first_dropped = copy->name;
	} else if (!copy->run &&
		(!better ||
			(better->identity.frames > copy->identity.frames &&
				strcmp(better->name, copy->name) == 0))) {
		say_message(copy);
		message_say("%s: not added: %s has %s", copy->name, results->path,
			better || copy->has_failed
				? "more of this game"
				: "another game of this name; to add this one, rename the log");
		outcome->refused++;
	} else if (!better) {
		outcome->clash = copy;
	} else if (strcmp(better->name, copy->name) != 0 || !copy->run || better->run) {
		message_say("%s%s%s: a copy of %s; counted once", copy->name,
			copy->run ? " in " : "", copy->run ? copy->run->import.folder : "",
			better->name);
	}
}

static bool check_outcome(
	const struct results *results, const struct outcome *outcome, struct error *err)
{
	const struct copy *clash = outcome->clash;
	const struct log_counts *counts = &outcome->counts;

	if (clash)
		return error_set(err,
			"%s and %s hold different matches named '%s'; analyse their logs in one "
			"run, or with --shard",
			clash->rival->run->import.folder, clash->run->import.folder, clash->name);
	if (outcome->dropped && counts->logs && counts->failed == counts->logs)
		return error_set(err, "%s is unchanged, since no log could be read", results->path);
	if (outcome->dropped && !results->replaces)
		return error_set(err,
			"%s is unchanged, since this run would drop %d of its matches, such as "
			"'%s': %s, or --replace to let them go",
			results->path, outcome->dropped, outcome->first_dropped,
			results->how_to_keep);
	return true;
}

static void warn_of_other_release(const struct transaction *transaction)
{
	ARRAY_EACH (copy, &transaction->copies)
		if (copy_stays(*copy) && copy_is_from_other_release(*copy, PACKAGE_VERSION)) {
			message_say("warning: %s holds matches that are not from this release. "
				    "They keep their figures, and the columns that they lack stay "
				    "empty. To renew them, analyse their logs again",
				(*copy)->run->import.folder);
			return;
		}
}

static int publish(struct results *results, struct error *err)
{
	struct transaction *transaction = &results->transaction;
	const char *path = transaction->folder.path;
	struct outcome outcome = { .counts.reused = results->reused };

	if (!transaction_settle(transaction, err))
		return message_fail(err);
	warn_of_other_release(transaction);
	ARRAY_EACH (copy, &transaction->copies)
		account_for(results, *copy, &outcome);
	if (!check_outcome(results, &outcome, err) ||
		!transaction_stage(transaction, &results->package, err) ||
		(results->standards.size &&
			!folder_write(&transaction->folder, STANDARDS_FILE, results->standards.text,
				err)))
		return message_fail(err);
	/*
	 * Tables that are only added to cannot be read until they are in place, so their report
	 * follows.
	 */
	bool report_follows = !results->no_plots && transaction->splice.count;
	bool whole = results->no_plots || report_follows || write_report(results);
	/* A broken gnuplot does not hold back a night's tables. A full disk does, until a rerun. */
	if (!whole && !has_staged_page(&transaction->folder)) {
		message_say(
			"%s is unchanged; a rerun goes on from here, also with --no-plots", path);
		return EXIT_CANNOT_RUN;
	}
	if (!transaction_commit(transaction, report_follows ? report_owns : NULL, err))
		return message_fail(err);
	if (report_follows)
		whole = write_report(results);
	if (outcome.dropped)
		message_say("%s: dropped %d earlier match%s", path, outcome.dropped,
			outcome.dropped == 1 ? "" : "es");
	if (!summary_print(path, outcome.counts, err))
		return message_fail(err);
	print_line("Tables: %s/*.csv", path);
	if (!results->no_plots)
		print_line("Report: %s/report.html", path);
	if (!whole)
		return EXIT_CANNOT_RUN;
	return outcome.counts.partial + outcome.counts.failed + outcome.refused ? EXIT_DAMAGED_LOGS
										: EXIT_DONE;
}

int results_finish(struct results *results, bool complete, struct error *err)
{
	int status = complete ? publish(results, err) : message_fail(err);

	transaction_end(&results->transaction);
	free(results->standards.text);
	return status;
}

bool results_check_alike(const char *first, const struct package *a, const char *second,
	const struct package *b, struct error *err)
{
	struct buffer differences = { 0 };
	bool alike = package_fits(a, b, &differences) ||
		error_set(err, "%s and %s were not analysed alike: %s", first, second,
			differences.text);

	free(differences.text);
	return alike;
}

bool results_warn_if_unlike(const char *first, const char *second, struct error *err)
{
	struct package a, b;
	struct buffer differences = { 0 };

	if (!package_read(first, &a, NULL, err) || !package_read(second, &b, NULL, err))
		return false;
	if (package_differs(&a, &b, &differences))
		message_say("warning: %s and %s differ in options or model: %s", first, second,
			differences.text);
	free(differences.text);
	return true;
}
