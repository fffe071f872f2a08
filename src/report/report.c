#include "report/report.h"

#include "analysis/tables.h"
#include "base/digest.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/parallel.h"
#include "config.h"
#include "report/batch_page.h"
#include "report/kept_pages.h"
#include "report/page/assets.h"
#include "report/page/match_page.h"
#include "report/page/playlist.h"
#include "report/page/viewer.h"
#include "report/sections.h"
#include "report/team_page.h"

struct report {
	const char *folder; /* that is written to */
	const struct report_options *options;
	struct walk walk;
	struct gnuplot_pool gnuplots;
	struct kept_pages pages;
	uint64_t recipe;                    /* of the matches' pages */
	bool is_whole;                      /* but for plots */
	struct error failure, plot_failure; /* the first of each; the latter stops nothing */
};

/* One match's page, made on any thread. */
struct match_job {
	struct walk walk;
	struct plot_queue plots;
	uint64_t key;
	bool is_kept;
	struct error failure;
};

static void keep_first(const struct error *failure, struct error *first)
{
	if (!*first->text)
		*first = *failure;
}

static bool make_folder(const struct report *report, const char *name, struct error *err)
{
	char *path = memory_format("%s/%s", report->folder, name);
	bool ok = file_make_folder(path, err);

	free(path);
	return ok;
}

static bool write_assets(const struct report *report, struct error *err)
{
	char *path = memory_format("%s/report", report->folder);
	bool ok = file_make_folder(path, err) && assets_write(path, err) &&
		playlist_write_blank(path, err);

	free(path);
	return ok;
}

static bool wants_match_plots(const struct report *report)
{
	enum match_plots which = report->options->match_plots;

	return report->options->plots &&
		(which == MATCH_PLOTS_ALL ||
			(which == MATCH_PLOTS_AUTO &&
				report->walk.matches.count <= REPORT_SMALL_BATCH));
}

static struct plot_queue new_queue(const struct report *report)
{
	return (struct plot_queue){ .folder = report->folder, .format = report->options->format };
}

/* False if there were some, and none could be drawn. */
static bool draw_plots(struct report *report, const char *folder, struct plot_queue *plots)
{
	if (!plots->waiting.count)
		return true;
	make_folder(report, folder, &plots->failure);
	return plot_queue_draw(plots, &report->gnuplots) > 0;
}

static void write_match_file(
	const char *name, const char *ending, const struct buffer *text, struct match_job *job)
{
	char *path = memory_format("%s/report/%s.%s", job->walk.folder, name, ending);

	file_write(path, text->text, text->size, &job->failure);
	free(path);
}

/* If gnuplot draws nothing at all, the page is written without plots. */
static void write_match(struct report *report, struct match_job *job)
{
	char *name = match_page_name(&job->walk.matches, job->walk.match);
	char *plot_folder = memory_format("plots/%s", name);
	struct buffer text = { 0 };

	sections_write_page(
		&job->walk, wants_match_plots(report) ? &job->plots : NULL, plot_folder, &text);
	if (!draw_plots(report, plot_folder, &job->plots)) {
		text.size = 0;
		sections_write_page(&job->walk, NULL, plot_folder, &text);
	}
	write_match_file(name, "html", &text, job);
	text.size = 0;
	viewer_write_match(&job->walk, &text);
	write_match_file(name, "rows.js", &text, job);
	free(text.text);
	free(name);
	free(plot_folder);
}

static void *work_on_match(void *context, int match)
{
	struct report *report = context;
	struct match_job *job = MEMORY_NEW(struct match_job, 1);

	job->plots = new_queue(report);
	walk_branch(&report->walk, match, &job->walk);
	job->key = kept_pages_key(&job->walk, report->recipe);
	job->is_kept = kept_pages_have(&report->pages, job->key);
	if (!job->is_kept && !rows_is(&job->walk.matches, match, "status", "failed"))
		write_match(report, job);
	return job;
}

static bool collect_match(void *context, int match, void *result)
{
	struct report *report = context;
	struct match_job *job = result;
	char *name = match_page_name(&job->walk.matches, match);

	kept_pages_add(name, *job->plots.failure.text ? 0 : job->key, job->is_kept, &report->pages);
	ARRAY_PUSH(&report->pages.of_matches, job->key);
	free(name);
	walk_close(&job->walk, &job->failure);
	keep_first(&job->failure, &report->failure);
	keep_first(&job->plots.failure, &report->plot_failure);
	free(job);
	return !*report->failure.text;
}

static bool write_matches(struct report *report, struct error *err)
{
	return parallel_run(&(struct parallel_job){ report->walk.matches.count,
		       report->options->threads, report, work_on_match, collect_match }) ||
		error_set(err, "%s", report->failure.text);
}

static bool write_batch(struct report *report, struct error *err)
{
	struct plot_queue plots = new_queue(report);
	bool ok = batch_page_write(&report->walk, report->options->plots ? &plots : NULL, err);

	if (!draw_plots(report, "plots", &plots))
		ok = ok && batch_page_write(&report->walk, NULL, err);
	keep_first(&plots.failure, &report->plot_failure);
	return ok;
}

static uint64_t recipe_of(const struct report *report)
{
	uint64_t recipe = wants_match_plots(report) ? 1 + report->options->format : 0;

	digest_text(PACKAGE_VERSION, &recipe);
	digest_program(&recipe);
	return recipe;
}

/* The caller frees the report's `pages`. */
static bool write_report(const char *tables, struct report *report, struct error *err)
{
	bool ok = walk_open(tables, tables_at, &report->walk, err);

	report->walk.folder = report->folder;
	report->recipe = recipe_of(report);
	ok = ok && write_assets(report, err) && write_matches(report, err) &&
		team_pages_write(&report->walk, &report->pages, report->options->threads, err) &&
		kept_pages_write(&report->pages, report->folder, err) && write_batch(report, err);
	report->is_whole = ok = walk_close(&report->walk, err) && ok;
	gnuplot_pool_free(&report->gnuplots);
	return ok &&
		(!*report->plot_failure.text || error_set(err, "%s", report->plot_failure.text));
}

bool report_write(const char *folder, const struct report_options *options, struct error *err)
{
	struct report report = { .folder = folder, .options = options, .gnuplots = GNUPLOT_POOL };
	bool ok = write_report(folder, &report, err);

	kept_pages_free(&report.pages);
	return ok;
}

bool report_owns(const char *file)
{
	struct span path = span_of(file);

	return span_is(path, "report.html") || span_is(path, KEPT_PAGES_FILE) ||
		span_starts(path, "report/") || span_starts(path, "plots/");
}

static bool outlasts_renewal(const void *pages, const char *file)
{
	return !report_owns(file) || kept_pages_own(pages, file);
}

bool report_renew(
	const struct folder *folder, const struct report_options *options, struct error *err)
{
	struct report report = {
		.folder = folder->stage, .options = options, .gnuplots = GNUPLOT_POOL
	};
	struct folder renewed = *folder;

	kept_pages_read(folder, &report.pages);
	bool ok = write_report(folder->path, &report, err);

	renewed.keeps = outlasts_renewal;
	renewed.context = &report.pages;
	ok = report.is_whole && folder_commit(&renewed, "matches.csv", err) && ok;
	kept_pages_free(&report.pages);
	return ok;
}
