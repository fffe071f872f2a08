/* A match's costliest decisions. The viewer lists them all. */
#include "report/chances.h"
#include "report/sections.h"

void sections_add_decisions(struct page *page)
{
	struct chances chances = { 0 };

	chances_add_decisions(page->walk, SIDE_NONE, &chances);
	if (!chances.count)
		return;
	page_section(page, "decisions", "Decisions");
	chances_write_list(page, "Where another choice was worth most", &chances);
	buffer_puts(&page->body,
		"<p><a class=\"watch\" href=\"#list=better&amp;order=worth\">All of them, in the "
		"viewer</a></p>\n");
}
