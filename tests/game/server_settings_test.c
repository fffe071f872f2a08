#include "game/server_settings.h"

#include "support/test.h"

static void expect(const char *a, const char *b, const char *difference)
{
	struct buffer out = { 0 };

	assert_int_equal(server_settings_differ(a, b, &out), *difference != '\0');
	assert_string_equal(out.size ? out.text : "", difference);
	free(out.text);
}

TEST(a_difference_is_named_with_both_values)
{
	expect("half_time=2 nr_extra_halfs=0", "half_time=1 nr_extra_halfs=0",
		"half_time is 2 and 1");
	expect("default", "extra_half_time=5 use_offside=0",
		"extra_half_time is 100 and 5, use_offside is 1 and 0");
}

TEST(what_is_not_known_is_no_difference)
{
	expect("", "half_time=1", "");
	expect("half_time=20 others=unknown", "half_time=20 nr_extra_halfs=0", "");
	expect("others=unknown", "half_time=20 nr_extra_halfs=0", "half_time is 300 and 20");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_difference_is_named_with_both_values),
		cmocka_unit_test(what_is_not_known_is_no_difference),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
