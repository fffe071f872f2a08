/* The viewer on a match's page. */
#include "page/viewer.h"
#include "report/sections.h"

static const struct viewer_table CLIPS = { "clips", "first_frame,track" };

void sections_add_viewer(struct page *page)
{
	page_section(page, "watch", "Watch");
	buffer_puts(&page->body, "<link rel=\"stylesheet\" href=\"viewer.css\">\n");
	viewer_write_cards(page->teams, &page->body);
	for (const struct viewer_table *table = viewer_tables; table->name; table++)
		viewer_write_rows(table, walk_rows(page->walk, table->name), &page->body);
	viewer_write_rows(&CLIPS, walk_rows(page->walk, CLIPS.name), &page->body);
	buffer_puts(&page->body, "<script defer src=\"viewer.js\"></script>\n");
}
