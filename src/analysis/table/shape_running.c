/* stamina.csv, fatigue.csv and orders.csv. */
#include "analysis/table/shape_tables.h"

static const struct column STAMINA_COLUMNS[] = {
	{ COLUMN(stamina_point, cycle), .type = COLUMN_INT, .key = true,
		.doc = "The last cycle of the stretch." },
	{ COLUMN_AS("side", stamina_point, player), .type = COLUMN_SIDE, .key = true,
		.doc = "His side: l or r." },
	{ COLUMN_AS("unum", stamina_point, player), .type = COLUMN_UNUM, .key = true,
		.doc = "His number." },
	{ COLUMN(stamina_point, stamina), .type = COLUMN_REAL,
		.doc = "His mean stamina in the stretch." },
	{ COLUMN(stamina_point, capacity), .type = COLUMN_REAL,
		.doc = "His stamina capacity at its end." },
	{ COLUMN(stamina_point, distance), .type = COLUMN_REAL, .decimals = 1,
		.doc = "Metres that he covered in it." },
};

static void write_stamina(const struct analysis *analysis, struct row_writer *writer)
{
	ARRAY_EACH (point, &analysis->shape.stamina)
		ROW_WRITE(writer, point);
}

const struct table stamina_table = {
	.name = "stamina",
	.doc = "One row for each player and each stretch of 200 cycles, which together give his "
	       "stamina curve. A v1 or v2 log has none.",
	.groups = { GROUP_OF(STAMINA_COLUMNS) },
	.write = write_stamina,
};

struct fatigue_row {
	struct fatigue fatigue;
	const char *cause;
	int cycles_left;
};

static const struct column FATIGUE_COLUMNS[] = {
	{ COLUMN_AS("unum", fatigue_row, fatigue.player), .type = COLUMN_UNUM, .key = true,
		.doc = "The player's number." },
	{ COLUMN(fatigue_row, cause), .type = COLUMN_TEXT,
		.doc = "The cause is capacity if his capacity is used up, so that he no longer "
		       "recovers. It is stamina if his stamina fell so low that his recovery wore "
		       "down, while he still had capacity." },
	{ COLUMN(fatigue_row, cycles_left), .type = COLUMN_INT,
		.doc = "Cycles from that frame to the end of the half, or of the log." },
	{ COLUMN_AS("cycles", fatigue_row, fatigue.cycles), .type = COLUMN_INT,
		.doc = "Cycles that he played on in that state. It ends with the half, when he is "
		       "replaced, or when his capacity runs out too." },
	{ COLUMN_AS("cycles_lost", fatigue_row, fatigue.cycles_lost), .type = COLUMN_REAL,
		.decimals = 1,
		.doc = "How much of those cycles he lost. Each cycle counts by the share of his "
		       "top speed or of his recovery that he lacked, whichever is more." },
};

static int half_of(const struct fixture *fixture, int cycle)
{
	return derive_row(fixture, NULL, cycle, NAN, NAN).half;
}

static int cycles_left(const struct match *match, const struct fixture *fixture, int cycle)
{
	int low = cycle, high = ARRAY_LAST(&match->frames)->cycle;

	while (low < high) {
		int middle = high - (high - low) / 2;

		if (half_of(fixture, middle) == half_of(fixture, cycle))
			low = middle;
		else
			high = middle - 1;
	}
	return low - cycle;
}

static void write_fatigue(const struct analysis *analysis, struct row_writer *writer)
{
	ARRAY_EACH (fatigue, &analysis->shape.fatigues) {
		struct side_moment moment =
			side_moment_at(analysis, fatigue->frame, player_side(fatigue->player));
		struct fatigue_row row = { *fatigue,
			fatigue->cause == FATIGUE_CAPACITY ? "capacity" : "stamina",
			cycles_left(analysis->match, &writer->fixture, moment.cycle) };

		ROW_WRITE(writer, &moment, &row);
	}
}

const struct table fatigue_table = {
	.name = "fatigue",
	.doc = "One row each time a player ran out of stamina or of stamina capacity, at the frame "
	       "in which he did. None for v1 and v2 logs.",
	.groups = { &side_moment_columns, GROUP_OF(FATIGUE_COLUMNS) },
	.write = write_fatigue,
};

#define METRES(name, field) COLUMN_AS(name, order, field), .type = COLUMN_REAL, .decimals = 2

static const struct column ORDER_COLUMNS[] = {
	{ COLUMN_AS("unum", order, player), .type = COLUMN_UNUM, .key = true,
		.doc = "The player's number." },
	{ METRES("target_x", target.x),
		.doc = "The target's x, in metres and in the log's coordinates." },
	{ METRES("target_y", target.y), .doc = "The target's y." },
	{ COLUMN(order, mirrored), .type = COLUMN_FLAG,
		.doc = "1 if it was sent in the right team's own view, as judged by where that "
		       "team's players went in this log." },
	{ COLUMN(order, power), .type = COLUMN_REAL, .decimals = 1,
		.doc = "The power that he first asked for." },
	{ COLUMN(order, sent), .type = COLUMN_INT,
		.doc = "How many commands in a row had this target." },
	{ COLUMN(order, cycles), .type = COLUMN_INT,
		.doc = "Cycles that the order stood. It ends at his next target, kick, tackle or "
		       "catch, when the server moves him, or with the log." },
	{ METRES("distance", distance), .doc = "Metres to the target when he sent it." },
	{ COLUMN_AS("arrival_cycles", order, arrival), .type = COLUMN_REAL,
		.doc = "Cycles from sending it until he was within 1 m of the target; empty if he "
		       "never was." },
	{ METRES("final_error", final_error), .doc = "Metres to the target when the order ended." },
};

static void write_orders(const struct analysis *analysis, struct row_writer *writer)
{
	ARRAY_EACH (order, &analysis->shape.orders) {
		struct side_moment moment =
			side_moment_at(analysis, order->frame, player_side(order->player));

		ROW_WRITE(writer, &moment, order);
	}
}

const struct table orders_table = {
	.name = "orders",
	.doc = "One row for each (pos X Y POWER) order in the .rcl of a FerSML \"light\" server, "
	       "at the frame that shows its first effect. Other logs have none.",
	.groups = { &side_moment_columns, GROUP_OF(ORDER_COLUMNS) },
	.write = write_orders,
};
