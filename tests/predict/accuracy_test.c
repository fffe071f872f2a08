#include "bench/accuracy.h"
#include "support/test.h"

TEST(each_measure_equals_its_value_by_hand)
{
	struct guess guesses[] = {
		{ .lost = true, .p_lost = 0.95, .steps_off = -2, .metres_off = 3 },
		{ .lost = true,
			.p_lost = 0.25,
			.player_wrong = 1,
			.steps_off = 1,
			.metres_off = 1 },
		{ .p_lost = 0.25 },
		{ .p_lost = 0.65, .player_wrong = 1, .steps_off = 2, .metres_off = 1 },
		{ .p_lost = 0.05 },
	};
	struct accuracy accuracy;

	accuracy_measure(guesses, COUNT_OF(guesses), 1, &accuracy);
	assert_near(accuracy.value[MEASURE_SIDE_ERROR], 2.0 / 5, 1e-12);
	assert_near(accuracy.value[MEASURE_PLAYER_ERROR], 2.0 / 5, 1e-12);
	assert_near(accuracy.value[MEASURE_STEPS_ERROR], 1, 1e-12);
	assert_near(accuracy.value[MEASURE_POSITION_ERROR], 1, 1e-12);
	assert_near(accuracy.value[MEASURE_SAFE_REFUSED], 1.0 / 3, 1e-12);
	assert_near(accuracy.value[MEASURE_UNSAFE_ALLOWED], 1.0 / 2, 1e-12);
	assert_near(accuracy.value[MEASURE_BRIER], (0.0025 + 0.5625 + 0.0625 + 0.4225 + 0.0025) / 5,
		1e-12);
	assert_near(accuracy.value[MEASURE_LOG_LOSS], -log(0.95 * 0.25 * 0.75 * 0.35 * 0.95) / 5,
		1e-12);
	assert_near(accuracy.value[MEASURE_AUC], 4.5 / 6, 1e-12);
	assert_near(
		accuracy.value[MEASURE_CALIBRATION_ERROR], (0.05 + 0.5 + 0.65 + 0.05) / 5, 1e-12);
	assert_true(isnan(accuracy.low[MEASURE_SIDE_ERROR]));
}

/* Half the matches are all wrong: the spread is that of 100 coin tosses, not of 2,000. */
TEST(the_interval_is_over_matches_not_flights)
{
	enum { MATCHES = 100, FLIGHTS = 2000 };
	static struct guess guesses[FLIGHTS];
	struct accuracy accuracy;

	for (int i = 0; i < FLIGHTS; i++)
		guesses[i] = (struct guess){ .match = i % MATCHES, .lost = i % 2, .p_lost = 0.1 };
	accuracy_measure(guesses, FLIGHTS, MATCHES, &accuracy);
	assert_near(accuracy.low[MEASURE_SIDE_ERROR], 0.5 - 1.96 * 0.05, 0.015);
	assert_near(accuracy.high[MEASURE_SIDE_ERROR], 0.5 + 1.96 * 0.05, 0.015);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(each_measure_equals_its_value_by_hand),
		cmocka_unit_test(the_interval_is_over_matches_not_flights),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
