#include "report/chances.h"

#include "base/memory.h"
#include "page/match_page.h"

static const struct page_column HEADINGS[] = {
	{ .label = "Cycle" },
	{ .label = "Team", .format = CELL_WORDS },
	{ .label = "Who", .format = CELL_WORDS, .hint = "The passer and the wall" },
	{ .label = "Comes off", .hint = "The chance that both passes arrive" },
	{ .label = "Goals to gain", .hint = "How much more it was worth than what he did" },
	{ .label = "Wall seen",
		.format = CELL_WORDS,
		.hint = "Whether the passer had him in view" },
};

static bool is_unseen(const struct chance *chance)
{
	return chance->seen == 0;
}

static bool outranks(const struct chance *a, const struct chance *b)
{
	if (a->counts != b->counts)
		return a->counts;
	return is_unseen(a) != is_unseen(b) ? is_unseen(b) : a->goals > b->goals;
}

static void offer(const struct chance *chance, struct chances *chances)
{
	int place = chances->count;

	for (; place > 0 && outranks(chance, &chances->best[place - 1]); place--)
		chances->best[place] = chances->best[place - 1];
	chances->best[place] = *chance;
	chances->count += chances->count < CHANCES_LISTED;
}

/* Older folders know only whether the wall was in his view cone. */
static double seen_in(const struct rows *onetwos, int row)
{
	bool says = rows_has_column(onetwos, "seen") && *rows_text(onetwos, row, "seen");

	return rows_number(onetwos, row, says ? "seen" : "wall_in_view");
}

void chances_add(struct walk *walk, enum side side, struct chances *chances)
{
	const struct rows *onetwos = walk_rows(walk, "onetwos");
	bool counts = !walk_objection(walk);

	for (int row = 0; row < onetwos->count; row++) {
		struct chance chance = { link_of_row(walk->match, "onetwo", onetwos, row),
			rows_int(onetwos, row, "cycle"), rows_int(onetwos, row, "wall"), counts,
			seen_in(onetwos, row), rows_number(onetwos, row, "p_success"),
			rows_number(onetwos, row, "unused") };

		chance.link.unum = rows_int(onetwos, row, "passer");
		if (!isnan(chance.goals) && (side == SIDE_NONE || chance.link.side == side))
			offer(&chance, chances);
	}
}

void chances_write_biggest(struct page *page, const struct chances *chances)
{
	const struct chance *chance = chances->best;

	if (!chances->count) {
		buffer_puts(&page->body, "<td>–");
		return;
	}
	char *text = memory_format("%.*f goals", chance->goals < 0.1 ? 3 : 2, chance->goals);

	buffer_puts(&page->body, "<td>");
	link_moment(page, &chance->link, text);
	free(text);
}

static void write_row(struct page *page, const struct chance *chance)
{
	const struct rows *matches = &page->walk->matches;
	const struct link *link = &chance->link;
	struct buffer *out = &page->body;
	char *cycle = memory_format("%d", chance->cycle);

	buffer_puts(out, "\n<tr><td>");
	link_moment(page, link, cycle);
	html_printf(out, "<td class=text>%s<small>v %s</small><td class=text>%d ⇄ %d<td>",
		match_page_team(matches, link->match, link->side),
		match_page_team(matches, link->match, side_other(link->side)), link->unum,
		chance->wall);
	page_number(chance->p_success, CELL_PERCENT, out);
	html_printf(out, "<td>%.3f<td class=text>%s", chance->goals,
		isnan(chance->seen)         ? "–"
			: is_unseen(chance) ? "no"
					    : "yes");
	free(cycle);
}

void chances_write_list(struct page *page, const struct chances *chances)
{
	if (!chances->count)
		return;
	buffer_puts(&page->body,
		"<div class=\"card\"><h3>The biggest chances missed</h3><div "
		"class=\"scroll\"><table class=\"sortable\" id=\"chances\"><thead><tr>");
	for (int i = 0; i < COUNT_OF(HEADINGS); i++)
		page_heading(&HEADINGS[i], &page->body);
	buffer_puts(&page->body, "<tbody>");
	for (int i = 0; i < chances->count; i++)
		write_row(page, &chances->best[i]);
	buffer_puts(&page->body, "\n</table></div></div>\n");
}
