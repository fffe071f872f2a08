#include "report/match_page.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "report/sections.h"

enum { LONGEST_NAME = 120 };

static const char SAFE[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";

char *match_page_name(const struct rows *matches, int row)
{
	const char *match = rows_text(matches, row, "match");
	char stem[LONGEST_NAME + 1];

	snprintf(stem, sizeof stem, "%s", match);
	for (char *letter = stem; *letter; letter++)
		if (!strchr(SAFE, *letter))
			*letter = '_';
	if (*stem && !strcmp(stem, match))
		return memory_format("%s", stem);
	return memory_format("%s~%d", stem, row + 1);
}

const char *match_page_team(const struct rows *matches, int row, enum side side)
{
	const char *name = rows_text(matches, row, side == SIDE_LEFT ? "left_team" : "right_team");

	return *name ? name : "(no team)";
}

void match_page_score(const struct rows *matches, int row, struct buffer *out)
{
	int left = rows_int(matches, row, "left_penalties");
	int right = rows_int(matches, row, "right_penalties");

	buffer_printf(out, "%d–%d", rows_int(matches, row, "left_goals"),
		rows_int(matches, row, "right_goals"));
	if (left || right)
		buffer_printf(out, " <small>(%d–%d on penalties)</small>", left, right);
}

static void write_header(const struct page *page, struct buffer *out)
{
	const struct rows *matches = &page->walk->matches;
	int row = page->walk->match;

	html_printf(out,
		"<header class=\"match\"><p><a href=\"../report.html\">← All matches</a></p>\n"
		"<h1><span class=\"l\">%s</span> <b>",
		page->teams[SIDE_LEFT]);
	match_page_score(matches, row, out);
	html_printf(out,
		"</b> <span class=\"r\">%s</span></h1>\n<p>%s · up to cycle %d</p></header>\n",
		page->teams[SIDE_RIGHT], rows_text(matches, row, "match"),
		rows_int(matches, row, "last_cycle"));
}

static void write_notices(struct page *page)
{
	const struct rows *matches = &page->walk->matches;
	int row = page->walk->match;
	const char *message = rows_text(matches, row, "message");

	if (*message)
		html_printf(&page->body, "<div class=\"card alert\"><b>%s</b><p>%s</p></div>\n",
			rows_is(matches, row, "status", "partial")
				? "This log is damaged. The figures cover its whole frames only."
				: "A note on this log",
			message);
	if (!page->plots)
		buffer_puts(&page->body,
			"<p class=\"note\">This match has no plots. They need gnuplot, and in a "
			"large batch the option <code>--match-plots all</code>.</p>\n");
}

void match_page_write(
	struct walk *walk, struct plot_queue *plots, const char *plot_folder, struct buffer *out)
{
	struct page page = { .walk = walk,
		.plots = plots,
		.root = "../",
		.plot_folder = plot_folder,
		.teams = { match_page_team(&walk->matches, walk->match, SIDE_LEFT),
			match_page_team(&walk->matches, walk->match, SIDE_RIGHT) } };
	char *title = memory_format("%s v %s · onetwo", page.teams[0], page.teams[1]);

	html_begin(title, "", out);
	write_header(&page, out);
	write_notices(&page);
	sections_add_overview(&page);
	sections_add_clips(&page);
	sections_add_onetwos(&page);
	sections_add_shooting(&page);
	sections_add_passing(&page);
	sections_add_heat_maps(&page);
	sections_add_shape(&page);
	sections_add_stamina(&page);
	sections_add_players(&page);
	page_finish(&page, out);
	html_end(out);
	free(title);
}
