#include "report/report.h"

#include "base/file.h"
#include "base/memory.h"
#include "page/assets.h"
#include "page/match_page.h"
#include "report/batch_page.h"
#include "report/sections.h"
#include "report/team_page.h"

/* Enough to keep every core busy, and few enough that their data stays small. */
enum { MOST_WAITING_PLOTS = 200 };

struct report {
	const char *folder;
	struct walk walk;
	struct plot_queue plots;
	struct batch_page batch;
	struct buffer html;
};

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
	bool ok = file_make_folder(path, err) && assets_write(path, err);

	free(path);
	return ok;
}

static bool write_match(struct report *report, bool with_plots, struct error *err)
{
	char *name = match_page_name(&report->walk.matches, report->walk.match);
	char *plot_folder = memory_format("plots/%s", name);
	char *path = memory_format("%s/report/%s.html", report->folder, name);
	bool ok;

	report->html.size = 0;
	sections_write_page(
		&report->walk, with_plots ? &report->plots : NULL, plot_folder, &report->html);
	ok = file_write(path, report->html.text, report->html.size, err) &&
		(!with_plots || make_folder(report, plot_folder, err));
	free(name);
	free(plot_folder);
	free(path);
	return ok;
}

static bool write_matches(struct report *report, bool with_plots, struct error *err)
{
	struct walk *walk = &report->walk;

	for (; walk->match < walk->matches.count; walk->match++) {
		batch_page_add(walk, &report->batch);
		if (!rows_is(&walk->matches, walk->match, "status", "failed") &&
			!write_match(report, with_plots, err))
			return false;
		if (report->plots.waiting.count >= MOST_WAITING_PLOTS)
			plot_queue_draw(&report->plots);
	}
	return true;
}

static bool write_batch(struct report *report, bool with_plots, struct error *err)
{
	char *path = memory_format("%s/report.html", report->folder);
	bool ok;

	report->html.size = 0;
	batch_page_write(
		&report->walk, &report->batch, with_plots ? &report->plots : NULL, &report->html);
	ok = file_write(path, report->html.text, report->html.size, err) &&
		(!with_plots || make_folder(report, "plots", err));
	free(path);
	return ok;
}

static bool wants_match_plots(const struct report_options *options, int matches)
{
	return options->plots &&
		(options->match_plots == MATCH_PLOTS_ALL ||
			(options->match_plots == MATCH_PLOTS_AUTO &&
				matches <= REPORT_SMALL_BATCH));
}

bool report_write(const char *folder, const struct report_options *options, struct error *err)
{
	struct report report = { .folder = folder,
		.plots = { .folder = folder,
			.format = options->format,
			.threads = options->threads } };
	bool ok = walk_open(folder, &report.walk, err) && write_assets(&report, err) &&
		write_matches(
			&report, wants_match_plots(options, report.walk.matches.count), err) &&
		team_pages_write(&report.walk, err) && write_batch(&report, options->plots, err);

	plot_queue_draw(&report.plots);
	if (ok && *report.plots.failure.text)
		ok = error_set(err, "%s", report.plots.failure.text);
	ok = walk_close(&report.walk, err) && ok;
	batch_page_free(&report.batch);
	free(report.html.text);
	return ok;
}
