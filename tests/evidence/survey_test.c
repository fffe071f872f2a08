/* The one test: its arithmetic, its error rate with and without looks, and what pooling adds. */
#include "evidence/survey.h"

#include "math/random.h"
#include "support/test.h"

enum { QUESTIONS = 24, MOST_UNITS = 32, SEASONS = 400 };

static struct observation season[QUESTIONS][MOST_UNITS];

static double normal(struct random *random)
{
	return sqrt(-2 * log(1 - random_between(random, 0, 1))) *
		cos(2 * M_PI * random_between(random, 0, 1));
}

/*
 * The units alternate between the groups. Every third question is a share of a few cases, and the
 * others are means that go together from game to game. B's are `lead` deviations higher.
 */
static void play_season(struct random *random, double lead)
{
	for (int unit = 0; unit < MOST_UNITS; unit++) {
		double form = normal(random);

		for (int i = 0; i < QUESTIONS; i++) {
			double cases = 200 + random_below(random, 100);
			double mean = 0.5 * form * (i % 2 ? 1 : -1) + 0.87 * normal(random) +
				unit % GROUPS * lead;

			season[i][unit] = (struct observation){ cases, cases * mean,
				cases * (mean * mean + 4) };
			if (i % 3)
				continue;
			season[i][unit] =
				(struct observation){ .cases = 1 + random_below(random, 8) };
			for (int n = 0; n < season[i][unit].cases; n++)
				season[i][unit].sum += random_below(random, 4) == 0;
		}
	}
}

/* The smallest p of the first `count` units. */
static double smallest_p(int count, bool is_watched, bool pools)
{
	struct unit units[MOST_UNITS];
	struct survey survey;
	double p = 1;

	for (int i = 0; i < count; i++)
		units[i] = (struct unit){ .group = i % GROUPS };
	survey_open(units, count, &survey);
	for (int i = 0; i < QUESTIONS; i++)
		survey_ask(&survey, (struct question){ i % 3 == 0, .pools = { pools } }, season[i]);
	survey_settle(&survey, 0.05, is_watched);
	ARRAY_EACH (answer, &survey.answers)
		p = fmin(p, fmin(answer->p, answer->pooled_p));
	survey_free(&survey);
	return p;
}

TEST(one_look_errs_at_the_stated_rate_and_a_looser_limit_does_not)
{
	struct random random = { 1 };
	int alarms = 0, loose = 0;

	for (int n = 0; n < SEASONS; n++) {
		play_season(&random, 0);
		double p = smallest_p(16, false, false);

		alarms += p <= 0.05;
		loose += p <= 0.05 * 3;
	}
	assert_in_range(alarms, 12, 28); /* 20 are due */
	assert_true(loose > 28);
}

TEST(a_look_after_every_game_errs_at_most_at_that_rate_and_a_looser_limit_does_not)
{
	struct random random = { 2 };
	int alarms = 0, loose = 0;

	for (int n = 0; n < SEASONS; n++) {
		double p = 1;

		play_season(&random, 0);
		for (int count = 4; count <= MOST_UNITS; count += 2)
			p = fmin(p, smallest_p(count, true, false));
		alarms += p <= 0.05;
		loose += p <= 0.05 * 5;
	}
	print_message("# %d and %d of %d\n", alarms, loose, SEASONS);
	assert_in_range(alarms, 1, SEASONS / 20);
	assert_true(loose > SEASONS / 20);
}

TEST(a_pool_finds_a_slight_change_that_many_questions_share)
{
	struct random random = { 3 };
	int alone = 0, pooled = 0;

	for (int n = 0; n < 40; n++) {
		play_season(&random, 0.55);
		alone += smallest_p(24, false, false) <= 0.05;
		pooled += smallest_p(24, false, true) <= 0.05;
	}
	assert_true(pooled >= 28 && pooled >= alone + 10);
}

/* The p of the second question, which B leads by `lead` deviations on top of the season's. */
static double p_of_one(struct random *random, double lead)
{
	enum { UNITS = 12, OWN = 1 };
	struct unit units[UNITS];
	struct survey survey;

	for (int i = 0; i < UNITS; i++) {
		double own = normal(random) + i % GROUPS * lead;

		units[i] = (struct unit){ .group = i % GROUPS };
		season[OWN][i] = (struct observation){ 250, 250 * own, 250 * (own * own + 4) };
	}
	survey_open(units, UNITS, &survey);
	for (int i = 0; i < QUESTIONS; i++)
		survey_ask(&survey, (struct question){ .is_share = i % 3 == 0 }, season[i]);
	survey_settle(&survey, 0.05, true);
	double p = survey.answers.items[OWN].p;

	survey_free(&survey);
	return p;
}

static int count_named(double lead_of_all, double own_lead)
{
	struct random random = { 4 };
	int named = 0;

	for (int n = 0; n < 200; n++) {
		play_season(&random, lead_of_all);
		named += p_of_one(&random, own_lead) <= 0.05;
	}
	return named;
}

TEST(a_change_is_named_sooner_when_much_else_has_changed_but_no_change_is_not)
{
	int alone = count_named(0, 2.5), backed = count_named(1.5, 2.5);

	assert_true(backed >= 1.3 * alone);
	assert_true(count_named(1.5, 0) <= 2);
}

static struct observation many_cases_around(double mean)
{
	const double cases = 1e6, variance = 1e4;

	return (struct observation){ cases, cases * mean, cases * (mean * mean + variance) };
}

/* Our games have a variance of 1 with 4 degrees of freedom, and theirs 0.3 with 5. */
TEST(the_others_games_tell_how_much_a_measure_varies)
{
	static const double OURS[] = { 0, 3, 1, 4, 2, 5 }, THEIRS[] = { 7, 7, 7, 8, 8, 8 };
	struct observation ours[COUNT_OF(OURS)], theirs[COUNT_OF(OURS)];
	struct unit units[COUNT_OF(OURS)];
	struct survey survey;

	for (int i = 0; i < COUNT_OF(OURS); i++) {
		units[i] = (struct unit){ .group = i % GROUPS };
		ours[i] = many_cases_around(OURS[i]);
		theirs[i] = many_cases_around(THEIRS[i]);
	}
	survey_open(units, COUNT_OF(OURS), &survey);
	survey_ask(&survey, (struct question){ 0 }, ours);
	survey_steady(&survey, survey_scatter(&survey, (struct question){ 0 }, theirs));
	assert_near(survey.answers.items->freedom, 9, 1e-3);
	assert_near(survey.answers.items->error, sqrt((4 + 1.5) / 9 * 2 / 3), 1e-3);
	survey_free(&survey);
}

static struct answer try_units(
	const struct unit *units, const struct observation *seen, int count, bool is_share)
{
	struct survey survey;

	survey_open(units, count, &survey);
	struct answer answer = survey_try(&survey, (struct question){ .is_share = is_share }, seen);

	survey_free(&survey);
	return answer;
}

/* SciPy's ttest_ind gives a t of 2.4661 and a p of 0.0297. */
TEST(one_case_in_each_game_is_students_test)
{
	static const double VALUES[] = { 1, 0, -2, 3, 1, 0, 2, -1, 3, 1, 4, 1, 6, 2 };
	struct unit units[COUNT_OF(VALUES)];
	struct observation seen[COUNT_OF(VALUES)];

	for (int i = 0; i < COUNT_OF(VALUES); i++) {
		units[i] = (struct unit){ .group = i >= 8 };
		seen[i] = (struct observation){ 1, VALUES[i], VALUES[i] * VALUES[i] };
	}
	struct answer answer = try_units(units, seen, COUNT_OF(VALUES), false);

	assert_near(answer.means[GROUP_A], 0.5, 1e-6);
	assert_near(answer.difference / answer.error, 2.4661, 1e-4);
	assert_near(answer.p, 0.0297, 1e-3);
}

TEST(an_easier_mix_of_strata_is_no_difference)
{
	const struct unit units[] = { { GROUP_A, 0 }, { GROUP_B, 0 }, { GROUP_A, 1 },
		{ GROUP_B, 1 } };
	const struct observation seen[] = { { 900, .sum = 90 }, { 100, .sum = 10 },
		{ 100, .sum = 50 }, { 900, .sum = 450 } };

	assert_near(try_units(units, seen, COUNT_OF(units), true).difference, 0, 1e-6);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(one_look_errs_at_the_stated_rate_and_a_looser_limit_does_not),
		cmocka_unit_test(
			a_look_after_every_game_errs_at_most_at_that_rate_and_a_looser_limit_does_not),
		cmocka_unit_test(a_pool_finds_a_slight_change_that_many_questions_share),
		cmocka_unit_test(
			a_change_is_named_sooner_when_much_else_has_changed_but_no_change_is_not),
		cmocka_unit_test(the_others_games_tell_how_much_a_measure_varies),
		cmocka_unit_test(one_case_in_each_game_is_students_test),
		cmocka_unit_test(an_easier_mix_of_strata_is_no_difference),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
