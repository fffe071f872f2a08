/* A match's figures, for its teams and its players. */
#include "report/hints.h"
#include "report/page/link.h"
#include "report/sections.h"

static const struct page_column KEY_FIGURES[] = {
	{ "possession", "Possession", CELL_PERCENT, .hint = HINT_POSSESSION },
	{ "shots", "Shots", .format = CELL_PLAIN },
	{ "xg", "Expected goals", CELL_TENTHS, .hint = HINT_EXPECTED_GOALS },
	{ "box_entries", "Box entries", CELL_PLAIN,
		.hint = "Times it got the ball into the opponents' penalty area" },
	{ "passes", "Passes", .format = CELL_PLAIN },
	{ "pass_success", "Passes completed", CELL_PERCENT, .of = "passes" },
	{ 0 },
};

static const struct page_column DUEL_FIGURES[] = {
	{ "onetwos_completed", "One-twos completed", CELL_PLAIN, .hint = HINT_COMPLETED },
	{ "onetwos_attempted", "One-twos attempted", CELL_PLAIN, .hint = HINT_ATTEMPTED },
	{ "onetwos_missed", "One-twos missed", CELL_PLAIN, .hint = HINT_MISSED },
	{ "interceptions", "Interceptions", CELL_PLAIN, .hint = "Opponents' passes cut out" },
	{ "tackles_won", "Tackles won", .format = CELL_PLAIN },
	{ "fouls", "Fouls", .format = CELL_PLAIN },
	{ 0 },
};

static const struct page_column PLAYER_FIGURES[] = {
	{ "unum", "Player", CELL_WORDS, .write = link_write_player },
	{ "goals", "Goals", .format = CELL_PLAIN },
	{ "assists", "Assists", .format = CELL_PLAIN },
	{ "shots", "Shots", .format = CELL_PLAIN },
	{ "xg", "Expected goals", CELL_TENTHS, .hint = HINT_EXPECTED_GOALS },
	{ "passes", "Passes", .format = CELL_PLAIN },
	{ "pass_success", "Passes completed", CELL_PERCENT, .of = "passes" },
	{ "dribble_distance", "Dribbled (m)", CELL_WHOLE, .hint = "How far he carried the ball" },
	{ "onetwos_completed", "One-twos completed", CELL_PLAIN, .hint = HINT_COMPLETED },
	{ "onetwos_missed", "One-twos missed", CELL_PLAIN, .hint = HINT_MISSED },
	{ "tackles_won", "Tackles won", .format = CELL_PLAIN },
	{ "interceptions", "Interceptions", CELL_PLAIN, .hint = "Opponents' passes cut out" },
	{ "fouls", "Fouls", .format = CELL_PLAIN },
	{ "yellow_cards", "Yellow cards", .format = CELL_PLAIN },
	{ "red_cards", "Red cards", .format = CELL_PLAIN },
	{ 0 },
};

void sections_add_overview(struct page *page)
{
	page_section(page, "overview", "Overview");
	sections_add_incidents(page);
	page_versus(page, "With the ball", KEY_FIGURES);
	page_versus(page, "One-twos and duels", DUEL_FIGURES);
}

void sections_add_players(struct page *page)
{
	page_section(page, "players", "Players");
	page_table_of_rows(page,
		&(struct page_table){
			"With and against the ball", .columns = PLAYER_FIGURES, .style = "wide" },
		walk_rows(page->walk, "players"));
}
