#include "report/batch_page.h"

#include "base/file.h"
#include "base/memory.h"
#include "report/batch_plots.h"
#include "report/chances.h"
#include "report/episode_list.h"
#include "report/match_list.h"
#include "report/page/link.h"
#include "report/standings.h"
#include "words/print.h"

static void write_sections(struct page *page)
{
	struct rows standings = { 0 };

	walk_select(page->walk, STANDINGS, NULL, &standings);
	match_list_write_notices(page);
	page_section(page, "teams", "Teams");
	standings_write(page, &standings);
	page_section(page, "matches", "Matches");
	match_list_write(page);
	page_section(page, "episodes", "Training and drills");
	episode_list_write(page);
	page_section(page, "compared", "Compared");
	batch_plots_add(page, &standings);
	page_section(page, "missed", "Missed one-twos");
	chances_write_onetwos(page, &standings);
	rows_free(&standings);
}

bool batch_page_write(struct walk *walk, struct plot_queue *plots, struct error *err)
{
	struct page page = { .walk = walk,
		.plots = plots,
		.root = "",
		.plot_folder = "plots",
		.name = "report",
		.title = "All matches" };
	char *path = memory_format("%s/report.html", walk->folder);
	struct buffer html = { 0 };

	html_begin("Report · onetwo", "report/", &html);
	html_printf(&html, "<header><p>onetwo</p><h1>Report on %d log%s</h1></header>\n",
		walk->matches.count, plural(walk->matches.count));
	write_sections(&page);
	page_finish(&page, &html);
	html_end(&html);
	bool written =
		link_write_playlists(&page, err) && file_write(path, html.text, html.size, err);

	free(html.text);
	free(path);
	return written;
}
