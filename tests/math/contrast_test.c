/* The expected figures are SciPy 1.10's. */
#include "math/contrast.h"

#include "base/array.h"
#include "math/sequential.h"
#include "math/student.h"
#include "support/test.h"

#define SAMPLE(...)                                                                                \
	sample_of((const double[]){ __VA_ARGS__ }, COUNT_OF(((double[]){ __VA_ARGS__ })))

static struct sample sample_of(const double *values, int count)
{
	struct sample sample = { 0 };

	for (int i = 0; i < count; i++)
		sample_add(&sample, values[i]);
	return sample;
}

TEST(tails_match_stats_t_sf_and_can_be_inverted)
{
	static const double CASES[][3] = { { 2, 1, 0.1475836176504332 }, { 0, 7, 0.5 },
		{ 0.2, 38, 0.42127353440297455 }, { 6, 12, 3.108369432429284e-05 },
		{ 3.5, 2000, 0.00023772296486396108 } };

	for (int i = 0; i < COUNT_OF(CASES); i++) {
		assert_near(student_tail(CASES[i][0], CASES[i][1]), CASES[i][2], 1e-12);
		assert_near(student_critical(CASES[i][2], CASES[i][1]), CASES[i][0], 1e-8);
	}
	assert_near(student_tail(-1.3, 4.5), 0.871901956027983, 1e-12);
}

TEST(one_stratum_is_students_test)
{
	const struct stratum games = { { SAMPLE(1, 0, -2, 3, 1, 0, 2, -1),
		SAMPLE(3, 1, 4, 1, 6, 2) } };
	struct contrast contrast = contrast_of(&games, 1);

	assert_near(contrast.difference / contrast.error, 2.4661, 1e-4);
	assert_near(contrast_margin(contrast.error, contrast.freedom, 0.05) / contrast.error,
		2.1788, 1e-4);
}

TEST(strata_are_weighted_and_those_of_one_group_do_not_count)
{
	const struct stratum strata[] = { { { SAMPLE(0, 2), SAMPLE(3, 5) } },
		{ { SAMPLE(10), SAMPLE(10) } }, { { SAMPLE(99, 98) } } };
	struct contrast contrast = contrast_of(strata, COUNT_OF(strata));

	assert_int_equal(contrast.counts[GROUP_A], 3);
	assert_near(contrast.means[GROUP_A], (1 + 0.5 * 10) / 1.5, 1e-12);
	assert_near(contrast.difference, 2, 1e-12);
}

TEST(one_value_to_a_stratum_is_the_paired_test)
{
	const struct stratum pairs[] = { { { SAMPLE(1), SAMPLE(3) } }, { { SAMPLE(0), SAMPLE(1) } },
		{ { SAMPLE(-2), SAMPLE(4) } }, { { SAMPLE(3), SAMPLE(0) } } };
	struct contrast contrast = contrast_of(pairs, COUNT_OF(pairs));

	assert_near(contrast.difference / contrast.error, 0.8115, 1e-4);
	assert_near(contrast.freedom, 3, 1e-12);
}

TEST(one_value_in_each_group_has_no_error)
{
	assert_true(isnan(contrast_of(&(struct stratum){ { SAMPLE(0), SAMPLE(9) } }, 1).error));
}

TEST(hits_get_fishers_test)
{
	assert_near(sequential_hits_p((int[]){ 1, 3 }, (int[]){ 26, 8 }), 0.032905, 1e-6);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(tails_match_stats_t_sf_and_can_be_inverted),
		cmocka_unit_test(one_stratum_is_students_test),
		cmocka_unit_test(strata_are_weighted_and_those_of_one_group_do_not_count),
		cmocka_unit_test(one_value_to_a_stratum_is_the_paired_test),
		cmocka_unit_test(one_value_in_each_group_has_no_error),
		cmocka_unit_test(hits_get_fishers_test),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
