/* A match's one-twos: where they were, where the chances died, and what was left unused. */
#include "report/chances.h"
#include "report/sections.h"
#include "report/unused.h"

void sections_add_onetwos(struct page *page)
{
	static const struct page_plot MAP = { "onetwos", "one-twos",
		.note = "Each starts at the mark: give, return, and the passer's run" };
	static const struct page_plot FUNNEL = { "funnel", "Where the chances die",
		.note = "Moments that pass each question of the classic rule (logarithmic scale)" };
	struct unused teams[SIDES];
	struct chances missed = { 0 };

	page_section(page, "onetwos", "One-twos");
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
		page_plot_table(page, &MAP, side, "onetwos",
			"status passer_x passer_y wall_x wall_y return_x return_y reason");
		teams[side] = (struct unused){ .team = page->teams[side], .side = side };
		unused_add(walk_rows(page->walk, "onetwos"), side, &teams[side]);
	}
	chances_add_onetwos(page->walk, SIDE_NONE, &missed);
	chances_write_list(page, "The biggest ones missed", &missed);
	if (rows_find(walk_rows(page->walk, "onetwos"), "status", "missed") >= 0)
		for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
			unused_plot_zones(page, &teams[side], side_name(side));
	unused_list_pairs(page, (const struct unused *[]){ &teams[0], &teams[1] }, SIDES);
	page->hides_plots = !walk_rows(page->walk, "onetwos")->count;
	page_fold(page, "The classic rule, question by question");
	page_plot_table(page, &FUNNEL, SIDE_NONE, "perceptions", "question side passed");
	page_fold_end(page);
	page->hides_plots = false;
}
