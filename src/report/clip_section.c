/* The list of one-twos and goals. Each row carries what assets/clips.js needs to play it. */
#include "base/embedded.h"
#include "report/sections.h"

static const char *const ONETWO_FACTS[] = { "frame", "cycle", "side", "status", "passer", "wall",
	"passer_x", "passer_y", "wall_x", "wall_y", "return_x", "return_y", "reason", "did",
	"did_receiver", "p_success", "unused", "return_delay", "taken_out_unums", "wall_in_view",
	"followed", NULL };

static const char *const GOAL_FACTS[] = { "frame", "cycle", "side", "unum", "assist", "outcome",
	"x", "y", NULL };

/* Up to the cell with the players. */
static void begin_row(struct page *page, const char *kind, const struct rows *rows, int row,
	const char *const *facts)
{
	const struct rows *clips = walk_rows(page->walk, "clips");
	enum side side = rows_side(rows, row);
	int frame = rows_int(rows, row, "frame");
	const char *status = facts == GOAL_FACTS ? "goal" : rows_text(rows, row, "status");
	struct buffer *out = &page->body;

	html_printf(
		out, "<tr id=\"%s-%d-%s\" data-kind=\"%s\"", kind, frame, side_name(side), status);
	for (; *facts; facts++)
		if (*rows_text(rows, row, *facts))
			html_printf(out, " data-%s=\"%s\"", *facts, rows_text(rows, row, *facts));
	for (int clip = 0; clip < clips->count; clip++)
		if (rows_int(clips, clip, "frame") == frame && rows_is(clips, clip, "kind", kind) &&
			rows_side(clips, clip) == side) {
			html_printf(out, " data-first_frame=\"%d\" data-track=\"%s\"",
				rows_int(clips, clip, "first_frame"),
				rows_text(clips, clip, "track"));
			break;
		}
	html_printf(out,
		"><td><button>%d</button><td class=text><span class=\"team %s\">%s</span><td "
		"class=text><span class=\"badge %s\">%s</span><td class=text>",
		rows_int(rows, row, "cycle"), side_name(side), page->teams[side], status, status);
}

static void write_onetwo(struct page *page, const struct rows *onetwos, int row)
{
	double unused = rows_number(onetwos, row, "unused");

	begin_row(page, "onetwo", onetwos, row, ONETWO_FACTS);
	html_printf(&page->body, "%s ⇄ %s<td>", rows_text(onetwos, row, "passer"),
		rows_text(onetwos, row, "wall"));
	if (!isnan(unused))
		html_printf(&page->body, "%.3f", unused);
	buffer_puts(&page->body, "\n");
}

static void write_goal(struct page *page, const struct rows *events, int row)
{
	const char *assist = rows_text(events, row, "assist");

	begin_row(page, "goal", events, row, GOAL_FACTS);
	html_printf(&page->body, "%s%s%s<td>\n", assist, *assist ? " → " : "",
		rows_is(events, row, "outcome", "own_goal") ? "own goal"
							    : rows_text(events, row, "unum"));
}

/* Both tables are in order of frame, and so is the list. */
static void write_list(struct page *page, const struct rows *onetwos, const struct rows *events)
{
	int next = 0;

	buffer_puts(&page->body,
		"<div class=\"card list\"><div class=\"chips\"></div><div class=\"scroll\"><table "
		"class=\"sortable\"><thead><tr><th>Cycle<th class=text>Team<th class=text>What<th "
		"class=text>Who<th title=\"What a missed one-two left unused, in "
		"goals\">Unused<tbody>\n");
	for (int row = 0; row < events->count; row++) {
		if (!rows_is(events, row, "event", "goal"))
			continue;
		while (next < onetwos->count &&
			rows_int(onetwos, next, "frame") < rows_int(events, row, "frame"))
			write_onetwo(page, onetwos, next++);
		write_goal(page, events, row);
	}
	while (next < onetwos->count)
		write_onetwo(page, onetwos, next++);
	buffer_puts(&page->body, "</table></div></div>\n");
}

void sections_add_clips(struct page *page)
{
	const struct rows *onetwos = walk_rows(page->walk, "onetwos");
	const struct rows *events = walk_rows(page->walk, "events");

	page_section(page, "clips", "Clips");
	if (!onetwos->count && rows_find(events, "event", "goal") < 0) {
		buffer_puts(&page->body,
			"<p class=\"card\">This match had no goal and no one-two.</p>\n");
		return;
	}
	buffer_puts(&page->body, embedded_find("src/report/assets/player.html")->text);
	write_list(page, onetwos, events);
}
