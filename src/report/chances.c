#include "report/chances.h"

/* No choice is shown as certain. */
static const double LIKELIEST = 0.99;

static const struct page_column HEADINGS[] = {
	{ .label = "Watch", .format = CELL_WORDS },
	{ .label = "Player", .format = CELL_WORDS },
	{ .label = "Goals to gain",
		.hint = "How much more the better choice was worth than what he chose" },
	{ .label = "Better", .format = CELL_WORDS },
	{ .label = "He chose", .format = CELL_WORDS },
	{ .label = "Comes off", .hint = "How often the better choice would succeed" },
	{ .label = "Seen",
		.format = CELL_WORDS,
		.hint = "Whether he had the better choice in view. If so it was a fault of choice, "
			"else one of looking" },
};

static void offer(const struct chance *chance, struct chances *chances)
{
	int place = chances->count;

	for (; place > 0 && chance->goals > chances->best[place - 1].goals; place--)
		chances->best[place] = chances->best[place - 1];
	chances->best[place] = *chance;
	chances->count += chances->count < CHANCES_LISTED;
}

void chances_add_onetwos(struct walk *walk, enum side side, struct chances *chances)
{
	const struct rows *rows = walk_rows(walk, "onetwos");

	for (int row = 0; row < rows->count; row++) {
		if (!rows_is(rows, row, "status", "missed") ||
			isnan(rows_number(rows, row, "unused")) ||
			(side != SIDE_NONE && rows_side(rows, row) != side))
			continue;
		struct chance chance = { link_cue_of_row(walk, "onetwo", rows, row),
			rows_number(rows, row, "wall_in_view"), rows_number(rows, row, "p_success"),
			rows_number(rows, row, "unused"), wording_of_onetwo(rows, row) };

		chance.cue.unum = rows_int(rows, row, "passer");
		offer(&chance, chances);
	}
}

void chances_add_decisions(struct walk *walk, enum side side, struct chances *chances)
{
	const struct rows *rows = walk_rows(walk, "decisions");

	for (int row = 0; row < rows->count; row++) {
		if (!wording_has_fault(rows, row) ||
			(side != SIDE_NONE && rows_side(rows, row) != side))
			continue;
		offer(&(struct chance){ link_cue_of_row(walk, "decision", rows, row),
			      rows_number(rows, row, "seen"), rows_number(rows, row, "best_p"),
			      rows_number(rows, row, "regret"), wording_of_decision(rows, row) },
			chances);
	}
}

void chances_write_biggest(struct page *page, const struct chances *chances)
{
	const struct chance *chance = chances->best;

	if (!chances->count) {
		buffer_puts(&page->body, "<td>–");
		return;
	}
	html_printf(&page->body,
		"<td class=chance>%.2f goals<small>Better for %d: %s</small><small>", chance->goals,
		chance->cue.unum, chance->wording.better.text);
	link_cue(page, &chance->cue, NULL);
	buffer_puts(&page->body, "</small>");
}

static void write_row(struct page *page, const struct chance *chance)
{
	struct buffer *out = &page->body;

	link_cells(page, &chance->cue);
	buffer_printf(out, "<td>%.3f", chance->goals);
	html_printf(out, "<td class=text>%s<td class=text>%s<td>", chance->wording.better.text,
		chance->wording.did.text);
	buffer_puts(out, chance->p_success > LIKELIEST ? "&gt;" : "");
	page_number(
		chance->p_success > LIKELIEST ? LIKELIEST : chance->p_success, CELL_PERCENT, out);
	html_printf(out, "<td class=text>%s",
		isnan(chance->seen)         ? "–"
			: chance->seen == 0 ? "no"
					    : "yes");
}

static void link_all(struct page *page, const struct chances *chances)
{
	struct cue cues[CHANCES_LISTED];

	for (int i = 0; i < chances->count; i++) {
		cues[i] = chances->best[i].cue;
		cues[i].caption = "A one-two was on";
	}
	buffer_puts(&page->body, "<p class=\"note\">");
	link_playlist(page,
		(struct playlist){
			"The biggest one-twos missed", .cues = cues, .count = chances->count },
		"Play them all");
	buffer_puts(&page->body, "</p>");
}

void chances_write_list(struct page *page, const char *title, const struct chances *chances)
{
	if (!chances->count)
		return;
	html_printf(&page->body, "<div class=\"card wide\"><h3>%s</h3>", title);
	if (!page->teams[SIDE_LEFT])
		link_all(page, chances);
	buffer_puts(
		&page->body, "<div class=\"scroll\"><table class=\"sortable chances\"><thead><tr>");
	for (int i = 0; i < COUNT_OF(HEADINGS); i++)
		page_heading(&HEADINGS[i], &page->body);
	buffer_puts(&page->body, "<tbody>");
	for (int i = 0; i < chances->count; i++)
		write_row(page, &chances->best[i]);
	buffer_puts(&page->body, "\n</table></div></div>\n");
}
