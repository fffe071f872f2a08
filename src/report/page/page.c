#include "report/page/page.h"

#include <string.h>

#include "base/memory.h"
#include "report/page/selection.h"

static void end_section(struct page *page)
{
	if (!page->section_id)
		return;
	if (page->body.size == page->section_content) {
		page->body.size = page->section_start;
		return;
	}
	buffer_puts(&page->body, "</section>\n");
	html_printf(&page->menu, "<a href=\"#%s\">%s</a>", page->section_id, page->section_title);
}

void page_section(struct page *page, const char *id, const char *title)
{
	end_section(page);
	page->section_id = id;
	page->section_title = title;
	page->section_start = page->body.size;
	html_printf(&page->body, "<section id=\"%s\">\n<h2>%s</h2>\n", id, title);
	page->section_content = page->body.size;
}

static bool has_rows(const char *csv)
{
	return strlen(csv) > strcspn(csv, "\n") + 1;
}

void page_plot(struct page *page, const struct page_plot *plot, enum side side, const char *csv)
{
	bool of_team = side != SIDE_NONE;
	char *title, *file;

	if (!page->plots || !has_rows(csv))
		return;
	title = memory_format(
		"%s%s%s", of_team ? page->teams[side] : "", of_team ? ": " : "", plot->title);
	file = memory_format("%s/%s%s%s.%s", page->plot_folder, plot->script, of_team ? "-" : "",
		side_name(side), PLOT_FORMATS[page->plots->format]);
	plot_queue_add(page->plots,
		&(struct plot){ plot->script, csv,
			{ title, plot->note, page->teams[SIDE_LEFT], page->teams[SIDE_RIGHT],
				side_name(side) },
			file });
	html_printf(&page->body,
		"<figure class=\"card plot%s\" data-plot=\"%s\" data-side=\"%s\"><a "
		"href=\"%s%s\"><img src=\"%s%s\" alt=\"%s. %s\"></a></figure>\n",
		plot->wide ? " wide" : "", plot->script, side_name(side), page->root, file,
		page->root, file, title, plot->note ? plot->note : "");
	free(title);
	free(file);
}

/* `event` is NULL for all rows. */
static void plot_rows(struct page *page, const struct page_plot *plot, enum side side,
	const struct rows *rows, const char *event, const char *columns)
{
	struct buffer csv = { 0 };
	struct selection selection = selection_begin(rows, columns, &csv);

	for (int row = 0; row < rows->count; row++)
		if ((!event || rows_is(rows, row, "event", event)) &&
			(side == SIDE_NONE || rows_side(rows, row) == side))
			selection_write(&selection, row, &csv);
	page_plot(page, plot, side, csv.text);
	selection_free(&selection);
	free(csv.text);
}

void page_plot_rows(struct page *page, const struct page_plot *plot, const struct rows *rows,
	const char *columns)
{
	plot_rows(page, plot, SIDE_NONE, rows, NULL, columns);
}

void page_plot_table(struct page *page, const struct page_plot *plot, enum side side,
	const char *table, const char *columns)
{
	if (page->plots)
		plot_rows(page, plot, side, walk_rows(page->walk, table), NULL, columns);
}

void page_plot_events(struct page *page, const struct page_plot *plot, enum side side,
	const char *event, const char *columns)
{
	if (page->plots)
		plot_rows(page, plot, side, walk_rows(page->walk, "events"), event, columns);
}

void page_map_links(struct page *page, const char *title, const char *list)
{
	html_printf(&page->body, "<p class=\"maps\">%s, on the pitch:", title);
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		html_printf(&page->body,
			" <a class=\"watch\" href=\"#list=%s&amp;team=%s&amp;map=1\">%s</a>", list,
			side_name(side), page->teams[side]);
	buffer_puts(&page->body, "</p>\n");
}

void page_finish(struct page *page, struct buffer *out)
{
	end_section(page);
	if (page->menu.size)
		buffer_printf(out, "<nav aria-label=\"Sections\">%s</nav>\n", page->menu.text);
	buffer_puts(out, "<main>\n");
	if (page->body.size)
		buffer_append(out, page->body.text, page->body.size);
	buffer_puts(out, "</main>\n");
	rows_free(&page->sides);
	free(page->menu.text);
	free(page->body.text);
}
