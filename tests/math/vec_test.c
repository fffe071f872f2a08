#include "math/vec.h"
#include "support/test.h"

TEST(polar_agrees_with_sine_and_cosine)
{
	for (int tenths = -7200; tenths <= 7200; tenths += 3) {
		struct vec found = vec_polar(2, tenths / 10.0);

		assert_near(found.x, 2 * cos(tenths / 10.0 * RADIANS_PER_DEGREE), 2e-14);
		assert_near(found.y, 2 * sin(tenths / 10.0 * RADIANS_PER_DEGREE), 2e-14);
	}
}

TEST(a_half_turn_only_changes_signs)
{
	for (int degrees = -180; degrees <= 180; degrees++)
		assert_near(vec_length(vec_add(vec_polar(1, degrees), vec_polar(1, degrees + 180))),
			0, 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(polar_agrees_with_sine_and_cosine),
		cmocka_unit_test(a_half_turn_only_changes_signs),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
