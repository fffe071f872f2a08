/* A match's shots, and the attacks that led to them. */
#include "report/sections.h"

static const struct page_column SHOOTING_FIGURES[] = {
	{ "shots_on_target", "Shots on target", CELL_PLAIN,
		.hint = "Goals, and shots that the keeper saved" },
	{ "key_passes", "Passes that led to a shot", .format = CELL_PLAIN },
	{ "territory_final_third", "Ball in the final third", CELL_PERCENT,
		.hint = "The share of open play with the ball in the third that it attacks" },
	{ "corners", "Corners", .format = CELL_PLAIN },
	{ "set_play_shots", "Shots from set plays", CELL_PLAIN,
		.hint = "Restarts that led to a shot within three passes" },
	{ "offsides", "Offsides", .format = CELL_PLAIN },
	{ 0 },
};

static const char ATTACKS[] =
	"SELECT type, count(*) AS made, sum(reached_box) AS in_box, sum(shots > 0) AS with_shot,"
	" sum(outcome = 'goal') AS goals FROM attacks WHERE side = ?1"
	" GROUP BY type ORDER BY made DESC, type";

static const struct page_column ATTACK_TYPES[] = {
	{ "type", "Type", CELL_WORDS,
		.hint = "A counter wins the ball in its own half and goes straight up. Other "
			"attacks go by where they entered the final third" },
	{ "made", "Attacks", .format = CELL_PLAIN },
	{ "in_box", "Into the box", .format = CELL_PLAIN },
	{ "with_shot", "With a shot", .format = CELL_PLAIN },
	{ "goals", "Goals", .format = CELL_PLAIN },
	{ 0 },
};

void sections_add_attack(struct page *page)
{
	static const struct page_plot SHOTS = { "shots", "Shots",
		.note = "The larger the circle, the better the chance (expected goals)" };

	page_section(page, "shooting", "Attack");
	page_plot_events(page, &SHOTS, SIDE_NONE, "shot", "side outcome x y xg");
	page_versus(page, "Chances", SHOOTING_FIGURES);
	page_table_of_sides(page,
		&(struct page_table){ "how its attacks went", ATTACKS, .columns = ATTACK_TYPES });
	if (walk_rows(page->walk, "attacks")->count)
		page_map_links(page, "Where the attacks entered the final third", "attack");
}
