#include "report/batch_plots.h"

#include "base/memory.h"

enum { COMPARED_TEAMS = 8, FEWEST_MATCHES_FOR_SPREAD = 3 };

static void compare_teams(struct page *page, const struct rows *standings)
{
	static const struct page_plot ONETWOS = { "batch_onetwos", "One-twos per match",
		.note = "Means; the teams with the most matches" };
	static const struct page_plot GOALS = { "batch_goals", "Goals per match",
		.note = "Means, beside what the shots were worth (expected goals)" };
	static const char *const MEANS[] = { "goals", "goals_against", "xg", "xg_against",
		"onetwos_completed", "onetwos_attempted", "onetwos_missed" };
	struct buffer csv = { 0 };

	buffer_puts(&csv, "place,team");
	for (int i = 0; i < COUNT_OF(MEANS); i++)
		buffer_printf(&csv, ",%s", MEANS[i]);
	for (int row = 0; row < COMPARED_TEAMS && rows_int(standings, row, "games"); row++) {
		buffer_printf(&csv, "\n%d,", row);
		plot_escape(rows_text(standings, row, "name"), &csv);
		for (int i = 0; i < COUNT_OF(MEANS); i++)
			buffer_printf(&csv, ",%g", fmax(0, rows_number(standings, row, MEANS[i])));
	}
	page_plot(page, &ONETWOS, SIDE_NONE, csv.text);
	page_plot(page, &GOALS, SIDE_NONE, csv.text);
	free(csv.text);
}

static void show_spread(struct page *page, const char *team)
{
	static const char GAMES[] =
		"SELECT goals - goals_against AS margin, ifnull(xg, 0) AS xg,"
		" ifnull(xg_against, 0) AS xg_against FROM teams JOIN fair_matches USING (match)"
		" WHERE iif(side = 'l', left_team, right_team) = ?1 ORDER BY match";
	char *margins = memory_format("%s: results", team);
	char *chances = memory_format("%s: chances in each match", team);
	const struct page_plot plots[] = {
		{ "batch_margins", margins, .note = "Matches by goal difference" },
		{ "batch_chances", chances, .note = "Below the line, it had the better chances" },
	};
	struct rows rows = { 0 };

	walk_select(page->walk, GAMES, TEXTS(team), &rows);
	for (int i = 0; i < COUNT_OF(plots); i++)
		page_plot_rows(page, &plots[i], &rows, "margin xg xg_against");
	rows_free(&rows);
	free(margins);
	free(chances);
}

void batch_plots_add(struct page *page, const struct rows *standings)
{
	compare_teams(page, standings);
	if (page->plots && rows_int(standings, 0, "games") >= FEWEST_MATCHES_FOR_SPREAD)
		show_spread(page, rows_text(standings, 0, "name"));
}
