/* A match's shoot-out, cards and disconnects, each a link to its moment. */
#include "base/memory.h"
#include "report/page/link.h"
#include "report/sections.h"

static bool is_penalty(const struct rows *events, int row)
{
	return rows_is(events, row, "event", "shoot_out");
}

static bool is_card_or_disconnect(const struct rows *events, int row)
{
	return rows_is(events, row, "event", "card") || rows_is(events, row, "event", "disconnect");
}

static const char *mark_of(const struct rows *events, int row)
{
	if (is_penalty(events, row))
		return rows_is(events, row, "outcome", "scored") ? "scored" : "shot";
	if (rows_is(events, row, "event", "card"))
		return rows_is(events, row, "outcome", "red") ? "booking red" : "booking";
	return "gone";
}

static void write_incident(struct page *page, const struct rows *events, int row)
{
	const char *event = rows_text(events, row, "event"),
		   *outcome = rows_text(events, row, "outcome");
	struct cue cue = link_cue_of_row(event, events, row);
	char *text = is_penalty(events, row)
		? memory_format("%s", outcome)
		: memory_format("%s in cycle %d", *outcome ? outcome : "gone",
			  rows_int(events, row, "cycle"));

	html_printf(&page->body, "<li><i class=\"mark %s\"></i> %s ", mark_of(events, row),
		rows_text(events, row, "unum"));
	link_cue(page, &cue, text);
	free(text);
}

static void write_tally(const struct rows *events, enum side side, struct buffer *out)
{
	int taken = 0, scored = 0;

	for (int row = 0; row < events->count; row++)
		if (is_penalty(events, row) && rows_side(events, row) == side) {
			taken++;
			scored += rows_is(events, row, "outcome", "scored");
		}
	buffer_printf(out, "<li><b>%d of %d</b>", scored, taken);
}

static void write_card(
	struct page *page, const char *title, bool (*is_wanted)(const struct rows *events, int row))
{
	const struct rows *events = walk_rows(page->walk, "events");
	size_t start = page->body.size;
	int count = 0;

	html_printf(&page->body, "<div class=\"card wide\"><h3>%s</h3>", title);
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
		int before = count;

		for (int row = 0; row < events->count; row++) {
			if (!is_wanted(events, row) || rows_side(events, row) != side)
				continue;
			if (count++ == before)
				html_printf(&page->body,
					"\n<ul class=\"incidents\"><li class=\"team %s\">%s",
					side_name(side), page->teams[side]);
			if (count == before + 1 && is_penalty(events, row))
				write_tally(events, side, &page->body);
			write_incident(page, events, row);
		}
		buffer_puts(&page->body, count > before ? "</ul>" : "");
	}
	buffer_puts(&page->body, "</div>\n");
	if (!count)
		page->body.size = start;
}

void sections_add_incidents(struct page *page)
{
	write_card(page, "Shoot-out", is_penalty);
	write_card(page, "Cards and disconnects", is_card_or_disconnect);
}
