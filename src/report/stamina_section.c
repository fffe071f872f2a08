/* How much a match's players ran, and who tired. */
#include "report/page/link.h"
#include "report/plot/plot_data.h"
#include "report/sections.h"

static const struct page_column RUNNING[] = {
	{ "distance", "Metres covered", CELL_WHOLE, .hint = "By all its players" },
	{ "distance_sprint", "Metres at a sprint", CELL_WHOLE, .hint = "At 0.7 m a cycle or more" },
	{ "sprints", "Sprints", CELL_PLAIN, .hint = "Of 5 cycles or more" },
	{ 0 },
};

static const struct page_table SPENT = { "Who ran out",
	"SELECT match, 'fatigue' AS kind, frame, cycle, side, unum, cause, cycles FROM fatigue",
	.columns = (const struct page_column[]){
		LINK_COLUMNS,
		{ "cause", "Out of", CELL_WORDS,
			.hint = "Stamina: so low that his recovery wore down. Capacity: he no "
				"longer recovers at all" },
		{ "cycles", "Cycles played on", .format = CELL_PLAIN },
		{ 0 },
	} };

static void plot_player_stamina(struct page *page)
{
	static const struct page_plot PLOT = { "player_stamina", "Each player's stamina",
		.note = "Darker is more tired; above 6000 he is blank" };
	static const double PERIOD = 200, HALF_HEIGHT = 0.45, RESTED = 6000;
	const struct rows *rows = walk_rows(page->walk, "stamina");
	struct buffer csv = { 0 };

	plot_begin_block("cycle,line,start,top,bottom,stamina", &csv);
	for (int row = 0; row < rows->count; row++) {
		double cycle = rows_number(rows, row, "cycle");
		double line = rows_number(rows, row, "unum") +
			(rows_side(rows, row) == SIDE_RIGHT ? TEAM_PLAYERS + 1 : 0);

		/* The last row sets the length of the axis. */
		if (rows_number(rows, row, "stamina") < RESTED || row == rows->count - 1)
			PLOT_ROW(&csv, cycle, line, floor((cycle - 1) / PERIOD) * PERIOD,
				line - HALF_HEIGHT, line + HALF_HEIGHT,
				rows_number(rows, row, "stamina"));
	}
	page_plot(page, &PLOT, SIDE_NONE, csv.text);
	free(csv.text);
}

void sections_add_stamina(struct page *page)
{
	static const struct page_plot RESERVE = { "reserve", "Stamina reserve",
		.note = "Mean capacity left; a player who runs out no longer recovers" };

	page_section(page, "stamina", "Stamina");
	if (page->plots && *rows_text(walk_rows(page->walk, "trends"), 0, "left_stamina")) {
		plot_player_stamina(page);
		page_plot_table(
			page, &RESERVE, SIDE_NONE, "trends", "cycle left_capacity right_capacity");
	}
	page_table(page, &SPENT, NULL);
	page_versus(page, "Running", RUNNING);
}
