/* A match page's section on formation. */
#include "base/memory.h"
#include "report/sections.h"

static const struct page_column SHAPES[] = {
	{ "shape_without_ball", "Lines when defending", CELL_PLAIN,
		.hint = "Backs, midfielders and forwards" },
	{ "shape_with_ball", "Lines when attacking", CELL_PLAIN,
		.hint = "Backs, midfielders and forwards" },
	{ "out_of_position_adjusted", "Time out of position when defending", CELL_PERCENT,
		.hint = "Away from his usual place, and neither at the ball nor marking. Both "
			"teams are judged for the same places of the ball" },
	{ 0 },
};

static const struct page_column AFTER_A_LOSS[] = {
	{ "shape_regained", "Got back into its defensive shape", CELL_PERCENT, .of = "shapes_due",
		.hint = "All but two outfield players were at their usual places within 100 "
			"cycles. Balls won back first do not count" },
	{ "regain_cycles", "Cycles that this took", CELL_WHOLE, .hint = "On average" },
	{ "regain_fewest", "Cycles it would take at a sprint", CELL_WHOLE,
		.hint = "If each had run straight to the best place at top speed" },
	{ "win_back_cycles", "Cycles to win back a ball lost upfield", CELL_WHOLE,
		.hint = "The median, for balls lost in the opponents' half" },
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

/* The same player's row while his team has the ball, or -1. */
static int row_with_ball(const struct rows *homes, int row)
{
	for (int other = 0; other < homes->count; other++)
		if (rows_side(homes, other) == rows_side(homes, row) &&
			rows_int(homes, other, "unum") == rows_int(homes, row, "unum") &&
			rows_is(homes, other, "phase", "with_ball"))
			return other;
	return -1;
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
	char *note = memory_format("With the ball in the centre: %s defending, %s attacking",
		shape_name(page, side, "shape_without_ball"),
		shape_name(page, side, "shape_with_ball"));
	struct buffer csv = { 0 };

	buffer_puts(&csv, "kind,unum,x,y,to_x,to_y\n");
	for (int row = 0; row < homes->count; row++) {
		if (rows_side(homes, row) != side || rows_is(homes, row, "phase", "with_ball"))
			continue;
		int next = next_in_line(homes, row, side);

		append_homes(&csv, "player", homes, row, row_with_ball(homes, row));
		if (next >= 0)
			append_homes(&csv, "link", homes, row, next);
	}
	page_plot(page,
		&(struct page_plot){ .script = "shape", .title = "formation", .note = note }, side,
		csv.text);
	free(csv.text);
	free(note);
}

void sections_add_formation(struct page *page)
{
	if (walk_rows(page->walk, "formations")->count == 0)
		return;
	page_section(page, "formation", "Formation");
	for (enum side side = SIDE_LEFT; page->plots && side <= SIDE_RIGHT; side++)
		plot_shape(page, side);
	page_versus(page, "Keeping shape", SHAPES);
	page_versus(page, "After losing the ball", AFTER_A_LOSS);
	page_plot_table(page,
		&(struct page_plot){ "orders", "pos orders",
			"Cycles until the player was within 1 m of his target", true },
		SIDE_NONE, "orders", "side distance arrival_cycles cycles");
}
