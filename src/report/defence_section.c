/* A match page's section on the back line and marking. */
#include "report/sections.h"

static const char GAP_HINT[] =
	"Across the pitch, between neighbours among the four deepest outfield players";
static const char PRESSURE_HINT[] =
	"Of the opponents' passes received there, those with a defender within 5 m of the ball";

static const struct page_column BACK_LINE[] = {
	{ "line_height", "Height (m)", CELL_WHOLE,
		.hint = "From its goal line to its deepest outfield player, with the ball in "
			"midfield" },
	{ "between_lines", "Room in front of it (m)", CELL_WHOLE,
		.hint = "From the four deepest outfield players to the next three, with the ball "
			"in midfield" },
	{ "line_gap", "Widest gap, ball in midfield (m)", CELL_WHOLE, .hint = GAP_HINT },
	{ "line_gap_deep", "Widest gap, ball in its third (m)", CELL_WHOLE, .hint = GAP_HINT },
	{ "pressure", "Receivers pressed in midfield", CELL_PERCENT, .of = "receptions",
		.hint = PRESSURE_HINT },
	{ "pressure_deep", "Receivers pressed in its third", CELL_PERCENT, .of = "receptions_deep",
		.hint = PRESSURE_HINT },
	{ 0 },
};

static const struct page_column DEFENDING[] = {
	{ "marking_scheme", "Marking", CELL_WORDS,
		.hint = "Man to man if its players leave their usual places to stay tight on "
			"opponents" },
	{ "dangerous_free", "Time that opponents near goal were free", CELL_PERCENT,
		.hint = "Onside within about 25 m of goal, with no defender within 5 m" },
	{ "runners_lost", "Runners lost in a one-two", CELL_PLAIN,
		.hint = "A defender was on the passer and let him run away" },
	{ "marked_twice", "Times that two marked one man", CELL_PLAIN,
		.hint = "In its own half, for 15 cycles or more" },
	{ "chase_rate", "Passes in reach that it went for", CELL_PERCENT, .of = "chases_due",
		.hint = "Opponents' kicks that its fastest player could have cut out, or nearly" },
	{ "tackle_rate", "Dribblers in reach that it challenged", CELL_PERCENT, .of = "tackles_due",
		.hint = "Carriers heading for goal within 2.5 m of a defender, who then tackled or "
			"took the ball" },
	{ "clearance_rate", "Balls in danger that it cleared", CELL_PERCENT, .of = "clearances_due",
		.hint = "Balls in its own penalty area, or under pressure in its own third" },
	{ 0 },
};

/* Beside max(), SQLite takes `unum` from the row that has the maximum. */
static const char MARKING[] =
	"SELECT opponent, cycles, marker, best_placed, ifnull(times, 0) AS times "
	"FROM (SELECT opponent, sum(marked) AS cycles, iif(max(marked) > 0, unum, NULL) AS marker"
	"  FROM marking WHERE side = ?1 GROUP BY opponent)"
	" JOIN (SELECT opponent, iif(max(planned) > 0, unum, NULL) AS best_placed"
	"  FROM marking WHERE side = ?1 GROUP BY opponent) USING (opponent)"
	" LEFT JOIN (SELECT opponent, count(*) AS times FROM lapses"
	"  WHERE side = ?1 AND lapse = 'left_free' GROUP BY opponent) USING (opponent) "
	"WHERE cycles >= 100 OR times ORDER BY opponent";

static const struct page_column MARKERS[] = {
	{ "opponent", "Their No.", .format = CELL_PLAIN },
	{ "cycles", "Cycles marked", .hint = "With a defender staying within 3 m of him" },
	{ "marker", "Mostly by No.", .format = CELL_PLAIN },
	{ "best_placed", "Best placed No.",
		.hint = "Who was most often the best choice for him: near him, and near his own "
			"usual place" },
	{ "times", "Times left free",
		.hint = "Times that he was near goal with nobody within 5 m for 15 cycles or "
			"more" },
	{ 0 },
};

void sections_add_defence(struct page *page)
{
	if (walk_rows(page->walk, "formations")->count == 0)
		return;
	page_section(page, "defence", "Defence");
	page_versus(page, "The back line", BACK_LINE);
	page_versus(page, "Marking and challenging", DEFENDING);
	page_table_of_sides(
		page, &(struct page_table){ "who marked whom", MARKING, .columns = MARKERS });
	if (walk_rows(page->walk, "lapses")->count)
		page_map_links(page, "Where the marking failed", "lapse");
}
