#include "math/assign.h"
#include "math/random.h"
#include "support/test.h"

/* The least cost over every way to give the rows different columns. */
static double brute_force(const struct assign_costs *costs)
{
	double best = INFINITY;
	int ways = 1;

	for (int row = 0; row < costs->rows; row++)
		ways *= costs->columns - row;
	for (int way = 0; way < ways; way++) {
		int free_columns[ASSIGN_MOST] = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 };
		double total = 0;

		for (int row = 0, rest = way; row < costs->rows; row++) {
			int left = costs->columns - row;

			total += costs->of[row][free_columns[rest % left]];
			free_columns[rest % left] = free_columns[left - 1];
			rest /= left;
		}
		best = fmin(best, total);
	}
	return best;
}

static void assert_all_differ(const int *picks, int count)
{
	for (int i = 0; i < count; i++)
		for (int j = 0; j < i; j++)
			assert_int_not_equal(picks[i], picks[j]);
}

TEST(hungarian_equals_brute_force_up_to_seven)
{
	struct random random = { 1 };

	for (int trial = 0; trial < 1400; trial++) {
		struct assign_costs costs = { .columns = 1 + trial % 7 };
		int column_of[ASSIGN_MOST];

		costs.rows = trial % 3 ? costs.columns : 1 + random_below(&random, costs.columns);
		for (int row = 0; row < costs.rows; row++)
			for (int column = 0; column < costs.columns; column++)
				costs.of[row][column] = trial % 2 ? random_between(&random, -50, 50)
								  : random_below(&random, 3);
		assert_near(assign_cheapest(&costs, column_of), brute_force(&costs), 1e-9);
		assert_all_differ(column_of, costs.rows);
	}
}

static struct assign_task random_task(struct random *random, int count)
{
	struct assign_task task = { .count = count };

	for (int i = 0; i < count; i++) {
		task.movers[i].x = random_between(random, -50, 50);
		task.movers[i].y = random_between(random, -30, 30);
		task.targets[i].x = random_between(random, -50, 50);
		task.targets[i].y = random_between(random, -30, 30);
	}
	return task;
}

static void assert_priority_equals(const struct assign_task *task, enum assign_method method)
{
	int by_priority[ASSIGN_MOST];
	int by_method[ASSIGN_MOST];

	assign_targets(task, ASSIGN_PRIORITY, by_priority);
	assign_targets(task, method, by_method);
	assert_memory_equal(by_priority, by_method, (size_t)task->count * sizeof(int));
	assert_all_differ(by_priority, task->count);
}

TEST(priority_is_hungarian_with_one_group_and_nearest_with_groups_of_one)
{
	struct random random = { 2 };

	for (int trial = 0; trial < 550; trial++) {
		struct assign_task task = random_task(&random, 1 + trial % ASSIGN_MOST);

		task.group_sizes[0] = task.count;
		assert_priority_equals(&task, ASSIGN_HUNGARIAN);
		for (int i = 0; i < task.count; i++)
			task.group_sizes[i] = 1;
		assert_priority_equals(&task, ASSIGN_NEAREST);
	}
}

TEST(the_three_methods_differ_as_defined)
{
	const struct assign_task task = { .count = 3,
		.movers = { { 0, 0 }, { 9, 0 }, { 13, 0 } },
		.targets = { { 10, 0 }, { 8, 0 }, { 30, 0 } },
		.group_sizes = { 2 } };
	int mover_of[3];

	assign_targets(&task, ASSIGN_HUNGARIAN, mover_of);
	assert_memory_equal(mover_of, ((int[]){ 1, 0, 2 }), sizeof mover_of);
	assign_targets(&task, ASSIGN_NEAREST, mover_of);
	assert_memory_equal(mover_of, ((int[]){ 1, 2, 0 }), sizeof mover_of);
	assign_targets(&task, ASSIGN_PRIORITY, mover_of);
	assert_memory_equal(mover_of, ((int[]){ 2, 1, 0 }), sizeof mover_of);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(hungarian_equals_brute_force_up_to_seven),
		cmocka_unit_test(
			priority_is_hungarian_with_one_group_and_nearest_with_groups_of_one),
		cmocka_unit_test(the_three_methods_differ_as_defined),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
