#include "base/route.h"

#include <stdlib.h>

#include "support/test.h"

TEST(a_route_names_no_shared_folder_and_leads_back_to_its_file)
{
	static const char *const CASES[][3] = {
		{ "/home/me/night", "/home/me/logs/a.rcg", "../logs/a.rcg" },
		{ "/home/me/night", "/home/me/night/logs/a.rcg", "logs/a.rcg" },
		{ "/home/me/night", "/home/me/nightly/a.rcg", "../nightly/a.rcg" },
		{ "/home/me/nightly", "/home/me/night/a.rcg", "../night/a.rcg" },
		{ "/tmp/night", "/a.rcg", "../../a.rcg" },
		{ "/", "/logs/a.rcg", "logs/a.rcg" },
	};

	for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
		char *route = route_between(CASES[i][0], CASES[i][1]);
		char *path = route_follow(CASES[i][0], route);

		assert_string_equal(route, CASES[i][2]);
		assert_string_equal(path, CASES[i][1]);
		free(route);
		free(path);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_route_names_no_shared_folder_and_leads_back_to_its_file),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
