/* A match page's sections on formation, defence, attacks and load. */
#include "base/memory.h"
#include "report/sections.h"

static const struct page_column REGAINING[] = {
	{ "shape_regained", "Turnovers after which it was back in shape", CELL_PERCENT, NULL },
	{ "regain_cycles", "Mean cycles taken", CELL_WHOLE, NULL },
	{ "regain_fewest", "Fewest possible", CELL_WHOLE, NULL },
	{ "regain_collisions", "Collisions on the way", CELL_PLAIN, NULL },
	{ "regain_crossings", "Crossing paths", CELL_PLAIN, NULL },
	{ "role_swaps", "Role swaps", CELL_PLAIN, NULL },
	{ 0 },
};

static const struct page_column SWAPS[] = {
	{ "cycle", "Cycle", CELL_PLAIN, NULL },
	{ "side", "Team", CELL_TEAM, NULL },
	{ "unum", "Player", CELL_PLAIN, NULL },
	{ "partner", "With", CELL_PLAIN, NULL },
	{ "cycles", "For cycles", CELL_PLAIN, NULL },
	{ 0 },
};

static const struct page_column DEFENDING[] = {
	{ "marking_scheme", "Scheme", CELL_WORDS, NULL },
	{ "pairs_kept", "Pairs kept as opponents move", CELL_PERCENT, NULL },
	{ "marking_score", "Marking against the best plan", CELL_PERCENT, NULL },
	{ "textbook_marking", "Marking in the textbook's style", CELL_PERCENT, NULL },
	{ "dangerous_free", "Dangerous opponents free", CELL_PERCENT, NULL },
	{ "marked_twice", "Opponents marked twice", CELL_PLAIN, NULL },
	{ "runners_lost", "Runners lost", CELL_PLAIN, NULL },
	{ "chase_rate", "Chased when expected", CELL_PERCENT, NULL },
	{ "tackle_rate", "Tackled when expected", CELL_PERCENT, NULL },
	{ "clearance_rate", "Cleared when expected", CELL_PERCENT, NULL },
	{ 0 },
};

static const struct page_column RUNNERS[] = {
	{ "cycle", "Cycle", CELL_PLAIN, NULL },
	{ "side", "Defending", CELL_TEAM, NULL },
	{ "unum", "Defender", CELL_PLAIN, NULL },
	{ "runner", "Runner", CELL_PLAIN, NULL },
	{ "wall", "Wall", CELL_PLAIN, NULL },
	{ "gap_at_give", "Gap at the give (m)", CELL_PLAIN, NULL },
	{ "gap_at_return", "At the return (m)", CELL_PLAIN, NULL },
	{ 0 },
};

static const struct page_column RUNNING[] = {
	{ "distance", "Distance (m)", CELL_WHOLE, NULL },
	{ "distance_sprint", "Sprinting", CELL_WHOLE, NULL },
	{ "distance_run", "Running", CELL_WHOLE, NULL },
	{ "distance_jog", "Jogging", CELL_WHOLE, NULL },
	{ "distance_walk", "Walking", CELL_WHOLE, NULL },
	{ "sprints", "Sprints", CELL_PLAIN, NULL },
	{ "stamina_end", "Mean stamina at the end", CELL_WHOLE, NULL },
	{ "capacity_end", "Mean capacity at the end", CELL_WHOLE, NULL },
	{ 0 },
};

/* The row of the next player across the pitch in the same line, or -1. */
static int next_in_line(const struct rows *homes, int row, enum side side)
{
	double least = INFINITY;
	int next = -1;

	for (int other = 0; other < homes->count; other++) {
		double gap = rows_number(homes, other, "y") - rows_number(homes, row, "y");

		if (gap > 0 && gap < least && rows_side(homes, other) == side &&
			rows_is(homes, other, "phase", rows_text(homes, row, "phase")) &&
			rows_int(homes, other, "line") == rows_int(homes, row, "line")) {
			least = gap;
			next = other;
		}
	}
	return next;
}

static void append_homes(
	struct buffer *csv, const char *kind, const struct rows *homes, int from, int to)
{
	buffer_printf(csv, "%s,%d,%g,%g,%g,%g\n", kind, rows_int(homes, from, "unum"),
		rows_number(homes, from, "x"), rows_number(homes, from, "y"),
		rows_number(homes, to, "x"), rows_number(homes, to, "y"));
}

static const char *shape_name(struct page *page, enum side side, const char *column)
{
	const struct rows *teams = walk_rows(page->walk, "teams");
	const char *name = rows_text(teams, rows_find(teams, "side", side_name(side)), column);

	return *name ? name : "no shape";
}

static void plot_shape(struct page *page, enum side side)
{
	const struct rows *homes = walk_rows(page->walk, "formations");
	char *note = memory_format("%s without the ball, %s with it; homes for a ball in midfield",
		shape_name(page, side, "shape_without_ball"),
		shape_name(page, side, "shape_with_ball"));
	struct buffer csv = { 0 };

	buffer_puts(&csv, "kind,unum,x,y,to_x,to_y\n");
	for (int row = 0; row < homes->count; row++) {
		if (rows_side(homes, row) != side)
			continue;
		bool has_ball = rows_is(homes, row, "phase", "with_ball");
		int next = has_ball ? -1 : next_in_line(homes, row, side);

		append_homes(&csv, has_ball ? "with_ball" : "without_ball", homes, row, row);
		if (next >= 0)
			append_homes(&csv, "link", homes, row, next);
	}
	page_plot(page,
		&(struct page_plot){ .script = "shape", .title = "formation", .note = note }, side,
		csv.text);
	free(csv.text);
	free(note);
}

static void add_formation(struct page *page)
{
	page_section(page, "formation", "Formation");
	plot_shape(page, SIDE_LEFT);
	plot_shape(page, SIDE_RIGHT);
	page_versus(page, "Regaining shape", "teams", REGAINING);
	page_plot_table(page,
		&(struct page_plot){ .script = "regain",
			.title = "Back in shape",
			.note = "One mark for each turnover; the dashes are as fast as possible" },
		SIDE_NONE, "turnovers", "cycles side fewest");
	page_table(page, "Role swaps", "role_swaps", SWAPS);
}

static void append_lapse(struct buffer *csv, const char *lapse, const struct rows *rows, int row)
{
	buffer_printf(csv, "%s,%s,%g,%g\n", side_name(rows_side(rows, row)), lapse,
		rows_number(rows, row, "x"), rows_number(rows, row, "y"));
}

static void plot_lapses(struct page *page)
{
	const struct rows *lapses = walk_rows(page->walk, "lapses");
	const struct rows *runners = walk_rows(page->walk, "lost_runners");
	struct buffer csv = { 0 };

	buffer_puts(&csv, "side,lapse,x,y\n");
	for (int row = 0; row < lapses->count; row++)
		append_lapse(&csv,
			rows_is(lapses, row, "lapse", "left_free") ? "left_free" : "marked_twice",
			lapses, row);
	for (int row = 0; row < runners->count; row++)
		append_lapse(&csv, "lost_runner", runners, row);
	page_plot(page,
		&(struct page_plot){ .script = "lapses",
			.title = "Lapses",
			.note = "Where the opponent was, in the colour of the defending team" },
		SIDE_NONE, csv.text);
	free(csv.text);
}

static void add_defence(struct page *page)
{
	page_section(page, "defence", "Defence");
	page_versus(page, "Marking and duties", "teams", DEFENDING);
	plot_lapses(page);
	page_plot_table(page,
		&(struct page_plot){ "defence", "Without the ball",
			"How each outfield player spent the other team's open play", true },
		SIDE_NONE, "players",
		"block_cycles press_cycles mark_cycles hold_cycles out_of_position_cycles side "
		"unum");
	page_plot_table(page,
		&(struct page_plot){
			"marking", "Who marked whom", "Areas show time, up to 1,000 cycles", true },
		SIDE_NONE, "marking", "marked planned side unum opponent");
	page_table(page, "Who lost the runner in a one-two", "lost_runners", RUNNERS);
}

static void add_attack_row(struct page *page, enum side side, const char *type)
{
	const struct rows *attacks = walk_rows(page->walk, "attacks");
	int count = 0;
	int in_box = 0;
	int with_shot = 0;
	int goals = 0;

	for (int row = 0; row < attacks->count; row++) {
		if (rows_side(attacks, row) != side || !rows_is(attacks, row, "type", type))
			continue;
		count++;
		in_box += rows_int(attacks, row, "reached_box") > 0;
		with_shot += rows_int(attacks, row, "shots") > 0;
		goals += rows_is(attacks, row, "outcome", "goal");
	}
	html_printf(&page->body,
		"\n<tr><td class=text><span class=\"team %s\">%s</span><td class=text>%s",
		side_name(side), page->teams[side], type);
	buffer_printf(&page->body, "<td>%d<td>%d<td>%d<td>%d", count, in_box, with_shot, goals);
}

static void add_attacks(struct page *page)
{
	static const char *const TYPES[] = { "counter", "wing", "central" };

	if (walk_rows(page->walk, "attacks")->count == 0)
		return;
	page_section(page, "attacks", "Attacks");
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		page_plot_table(page,
			&(struct page_plot){ .script = "attacks",
				.title = "attacks",
				.note = "From where it got the ball to where it entered the final "
					"third" },
			side, "attacks", "type outcome start_x start_y x y");
	buffer_puts(&page->body,
		"<div class=\"card wide\"><h3>What came of them</h3><div class=\"scroll\"><table "
		"class=\"sortable\">\n<thead><tr><th class=text>Team<th "
		"class=text>Type<th>Attacks<th>Into the box<th>With a shot<th>Goals\n<tbody>");
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		for (int i = 0; i < COUNT_OF(TYPES); i++)
			add_attack_row(page, side, TYPES[i]);
	buffer_puts(&page->body, "\n</table></div></div>\n");
}

static void add_load(struct page *page)
{
	if (walk_rows(page->walk, "players")->count == 0)
		return;
	page_section(page, "load", "Physical load");
	page_plot_table(page,
		&(struct page_plot){
			"load", "Distance covered", "Each player, by speed zone", true },
		SIDE_NONE, "players",
		"distance_sprint distance_run distance_jog distance_walk side unum");
	page_versus(page, "Running", "teams", RUNNING);
	if (walk_rows(page->walk, "stamina")->count > 0)
		page_plot_table(page,
			&(struct page_plot){ .script = "player_stamina",
				.title = "Each player's stamina",
				.note = "Darker is more tired" },
			SIDE_NONE, "stamina", "cycle side unum stamina");
	if (walk_rows(page->walk, "orders")->count > 0)
		page_plot_table(page,
			&(struct page_plot){ "orders", "pos orders",
				"Cycles until the player was within 1 m of his target", true },
			SIDE_NONE, "orders", "side distance arrival_cycles cycles");
}

void sections_add_shape(struct page *page)
{
	if (walk_rows(page->walk, "formations")->count > 0) {
		add_formation(page);
		add_defence(page);
	}
	add_attacks(page);
	add_load(page);
}
