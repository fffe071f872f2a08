#include "store/import.h"

#include "analysis/tables.h"
#include "support/test.h"

#define RELEASED SAMPLE_LOGS "/../tests/released"
#define BASELINE SAMPLE_LOGS "/../tests/baseline"

/* The name in `a` of the game that `b` calls `name`; "" if `a` lacks it. */
static void expect_shared(const char *a, const char *b, const char *name, const char *wanted)
{
	struct import first, second;
	struct error err;

	assert_true(import_open(a, tables_at, &first, &err));
	assert_true(import_open(b, tables_at, &second, &err));
	int *shared = import_find_shared(&first, &second);

	assert_string_equal(import_name(&first, shared[import_find(&second, name)]), wanted);
	free(shared);
	import_close(&first);
	import_close(&second);
}

TEST(a_game_of_release_1_2_is_found_in_a_new_folder_and_the_other_way_round)
{
	expect_shared(BASELINE, RELEASED "/c09085a/results", "server19-v5", "server19-v5");
	expect_shared(RELEASED "/c09085a/results", BASELINE, "server19-v5", "server19-v5");
	expect_shared(RELEASED "/c09085a/results", BASELINE, "server19-v4", "");
}

TEST(a_folder_without_ids_shares_its_whole_games_with_itself)
{
	expect_shared(RELEASED "/108ccc8/results", RELEASED "/108ccc8/results", "server19-v5",
		"server19-v5");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(
			a_game_of_release_1_2_is_found_in_a_new_folder_and_the_other_way_round),
		cmocka_unit_test(a_folder_without_ids_shares_its_whole_games_with_itself),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
