#include "math/assign.h"

enum { NONE = -1 };

/* The Hungarian method (Kuhn, 1955), by shortest augmenting paths. */
struct matching {
	const struct assign_costs *costs;
	double price[ASSIGN_MOST]; /* of a column; less it, a matched cell is its row's cheapest */
	int row_of[ASSIGN_MOST];
	int column_of[ASSIGN_MOST];
};

struct search {
	double length[ASSIGN_MOST]; /* of the cheapest way to free each column */
	int via_row[ASSIGN_MOST];
	bool settled[ASSIGN_MOST];
};

/* Extend the paths through `row`, which is reached at `base`; settle the nearest column. */
static int settle_next(const struct matching *matching, int row, double base, struct search *search)
{
	double least = INFINITY;
	int nearest = 0;

	for (int column = 0; column < matching->costs->columns; column++) {
		if (search->settled[column])
			continue;
		double length = base + matching->costs->of[row][column] - matching->price[column];

		if (length < search->length[column]) {
			search->length[column] = length;
			search->via_row[column] = row;
		}
		if (search->length[column] < least) {
			least = search->length[column];
			nearest = column;
		}
	}
	search->settled[nearest] = true;
	return nearest;
}

static void add_row(struct matching *matching, int new_row)
{
	const struct assign_costs *costs = matching->costs;
	struct search search = { 0 };

	for (int column = 0; column < costs->columns; column++)
		search.length[column] = INFINITY;
	int end = settle_next(matching, new_row, 0, &search);

	for (int row; (row = matching->row_of[end]) != NONE;)
		end = settle_next(matching, row,
			search.length[end] - costs->of[row][end] + matching->price[end], &search);
	for (int column = 0; column < costs->columns; column++)
		if (search.settled[column])
			matching->price[column] += search.length[column] - search.length[end];

	while (end != NONE) {
		int row = search.via_row[end];
		int freed = matching->column_of[row];

		matching->row_of[end] = row;
		matching->column_of[row] = end;
		end = freed;
	}
}

/* While no column has a price, a row can simply have a cheapest column that is free. */
static void try_cheapest(struct matching *matching, int row)
{
	const double *costs = matching->costs->of[row];
	double least = costs[0];
	int cheapest = 0;

	for (int column = 1; column < matching->costs->columns; column++) {
		cheapest = costs[column] < least ? column : cheapest;
		least = costs[column] < least ? costs[column] : least;
	}
	matching->column_of[row] = NONE;
	for (int column = cheapest; column < matching->costs->columns; column++)
		if (costs[column] == least && matching->row_of[column] == NONE) {
			matching->column_of[row] = column;
			matching->row_of[column] = row;
			return;
		}
}

double assign_cheapest(const struct assign_costs *costs, int *column_of)
{
	struct matching matching = { .costs = costs };
	double total = 0;

	for (int column = 0; column < ASSIGN_MOST; column++)
		matching.row_of[column] = NONE;
	for (int row = 0; row < costs->rows; row++)
		try_cheapest(&matching, row);
	for (int row = 0; row < costs->rows; row++)
		if (matching.column_of[row] == NONE)
			add_row(&matching, row);
	for (int row = 0; row < costs->rows; row++) {
		column_of[row] = matching.column_of[row];
		total += costs->of[row][column_of[row]];
	}
	return total;
}

static int take_nearest(const struct assign_task *task, struct vec place, bool *taken)
{
	double least = INFINITY;
	int nearest = 0;

	for (int i = 0; i < task->count; i++) {
		double squared = vec_distance_squared(task->movers[i], place);

		if (!taken[i] && squared < least) {
			least = squared;
			nearest = i;
		}
	}
	taken[nearest] = true;
	return nearest;
}

static void assign_group(
	const struct assign_task *task, int first, int size, bool *taken, int *mover_of)
{
	const struct vec *targets = task->targets + first;
	struct assign_costs costs;
	struct vec centroid = { 0 };
	int movers[ASSIGN_MOST];
	int column_of[ASSIGN_MOST];

	costs.rows = costs.columns = size;
	for (int i = 0; i < size; i++)
		centroid = vec_step(centroid, targets[i], 1.0 / size);
	for (int column = 0; column < size; column++) {
		movers[column] = size == task->count ? column : take_nearest(task, centroid, taken);
		for (int row = 0; row < size; row++)
			costs.of[row][column] =
				vec_distance_squared(targets[row], task->movers[movers[column]]);
	}
	assign_cheapest(&costs, column_of);
	for (int row = 0; row < size; row++)
		mover_of[first + row] = movers[column_of[row]];
}

void assign_targets(const struct assign_task *task, enum assign_method method, int *mover_of)
{
	bool taken[ASSIGN_MOST] = { 0 };

	if (method == ASSIGN_NEAREST) {
		for (int i = 0; i < task->count; i++)
			mover_of[i] = take_nearest(task, task->targets[i], taken);
		return;
	}
	for (int first = 0, group = 0; first < task->count; group++) {
		int size = method == ASSIGN_PRIORITY ? task->group_sizes[group] : 0;

		if (size <= 0 || size > task->count - first)
			size = task->count - first;
		assign_group(task, first, size, taken, mover_of);
		first += size;
	}
}
