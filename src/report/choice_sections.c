/* A match's costliest decisions, and its one-twos. The viewer lists them all. */
#include "report/chances.h"
#include "report/plot/plot_data.h"
#include "report/sections.h"

static void add_decisions(struct page *page)
{
	page_section(page, "decisions", "Decisions");
	if (chances_write_decisions(page))
		buffer_puts(&page->body,
			"<p><a class=\"watch\" href=\"#list=decision&amp;order=worth\">All of "
			"them, in the viewer</a></p>\n");
}

static bool was_returned(const struct rows *onetwos, int row)
{
	return !rows_is(onetwos, row, "reason", "give_lost") &&
		!rows_is(onetwos, row, "reason", "return_not_played");
}

/* A block for the gives and runs of this status, and one for the returns. Counts the former. */
static int write_legs(
	const struct rows *onetwos, enum side side, const char *status, struct buffer *csv)
{
	struct buffer returns = { 0 };
	int count = 0;

	plot_begin_block("x,y,give_x,give_y,run_x,run_y", csv);
	buffer_puts(&returns, "");
	for (int row = 0; row < onetwos->count; row++) {
		if (rows_side(onetwos, row) != side || !rows_is(onetwos, row, "status", status))
			continue;
		struct vec give =
			pitch_view(side, rows_point(onetwos, row, "passer_x", "passer_y"));
		struct vec wall = pitch_view(side, rows_point(onetwos, row, "wall_x", "wall_y"));
		struct vec back =
			pitch_view(side, rows_point(onetwos, row, "return_x", "return_y"));
		struct vec run = vec_is_finite(back) ? vec_sub(back, give) : (struct vec){ 0, 0 };

		count++;
		PLOT_ROW(csv, give.x, give.y, wall.x - give.x, wall.y - give.y, run.x, run.y);
		if (was_returned(onetwos, row))
			PLOT_ROW(&returns, wall.x, wall.y, back.x - wall.x, back.y - wall.y);
	}
	plot_begin_block("x,y,dx,dy", csv);
	buffer_puts(csv, returns.text);
	free(returns.text);
	return count;
}

static void plot_onetwos(struct page *page, enum side side)
{
	static const struct page_plot PLOT = { "onetwos", "one-twos",
		.note = "Each starts at the mark: give, return, and the passer's run" };
	static const char *const STATUSES[] = { "completed", "attempted", "missed" };
	struct buffer csv = { 0 };
	int count = 0;

	for (int i = 0; i < COUNT_OF(STATUSES); i++)
		count += write_legs(walk_rows(page->walk, "onetwos"), side, STATUSES[i], &csv);
	if (count)
		page_plot(page, &PLOT, side, csv.text);
	free(csv.text);
}

void sections_add_choices(struct page *page)
{
	add_decisions(page);
	if (!walk_rows(page->walk, "onetwos")->count)
		return;
	page_section(page, "onetwos", "One-twos");
	for (enum side side = SIDE_LEFT; page->plots && side <= SIDE_RIGHT; side++)
		plot_onetwos(page, side);
	page_map_links(page, "All one-twos", "onetwo");
}
