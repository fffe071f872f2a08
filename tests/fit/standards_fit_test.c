/* Ranges, prices and adjusted goal difference, learned from seeded teams whose truth is known. */
#include "fit/standards_fit.h"

#include "behaviour/adjusted.h"
#include "fit/adjusted_fit.h"
#include "math/contrast.h"
#include "math/random.h"
#include "support/test.h"

static struct standards standards;

static double noise(struct random *random, double deviation)
{
	return random_between(random, -sqrt(3), sqrt(3)) * deviation;
}

/* The peak tells its strength with little luck, goals with much, and the end tells nothing. */
static void add_team(
	struct contenders *teams, struct random *random, int games, double strength, double press)
{
	ARRAY_PUSH(&teams->list, (struct contender){ .name = "a team" });
	for (int n = 0; n < games; n++) {
		struct contender_game game = { .cycles = PRICED_CYCLES,
			.goal_difference = strength + noise(random, 2) };

		game.cues[ADJUSTED_GOALS] = game.goal_difference;
		game.cues[ADJUSTED_PEAK] = 5 * (strength + noise(random, 1));
		game.cues[ADJUSTED_END] = noise(random, 5);
		for (int slot = 0; slot < TEAM_PLAYERS; slot++) {
			game.measures[slot][MEASURE_PRESS_PACE].cases = 10;
			game.measures[slot][MEASURE_PRESS_PACE].sum =
				(float)(10 * (press + noise(random, 0.05)));
			game.measures[slot][MEASURE_SAYS].cases = 10;
			game.measures[slot][MEASURE_SAYS].sum = (float)(5 + noise(random, 1));
		}
		ARRAY_PUSH(&ARRAY_LAST(&teams->list)->games, game);
	}
}

static void free_teams(struct contenders *teams)
{
	ARRAY_EACH (team, &teams->list)
		free(team->games.items);
	free(teams->list.items);
}

TEST(a_goal_of_the_adjusted_measure_is_a_goal_and_varies_less)
{
	struct random random = { 1 };
	struct contenders builds = { 0 }, fresh = { 0 };
	struct sample sample = { 0 };
	double weights[ADJUSTED_CUES];
	struct error lack;

	add_team(&builds, &random, 8, 1, 0);
	assert_false(adjusted_fit(&builds, weights, &lack));
	for (int i = 0; i < 40; i++)
		add_team(&builds, &random, 8, noise(&random, 1.5), 0);
	assert_true(adjusted_fit(&builds, weights, &lack));
	add_team(&fresh, &random, 300, -2, 0);
	ARRAY_EACH (game, &fresh.list.items[0].games)
		sample_add(&sample, adjusted_sum(weights, game->cues));
	assert_near(sample.mean, -2, 0.3);
	assert_true(sqrt(sample.squares / sample.count) < 1.05);
	free_teams(&builds);
	free_teams(&fresh);
}

TEST(a_range_spans_the_strong_teams_and_a_few_teams_get_a_wide_margin)
{
	struct random random = { 2 };
	struct contenders strong = { 0 };
	struct error lack;

	add_team(&strong, &random, 6, 0, 0.2);
	assert_false(standards_fit_ranges(&strong, &standards, &lack));
	add_team(&strong, &random, 6, 0, 0.5);
	assert_true(standards_fit_ranges(&strong, &standards, &lack));
	double of_two = standards_margin(&standards, MEASURE_PRESS_PACE, POSITION_TEAM);

	add_team(&strong, &random, 6, 0, 0.3);
	assert_true(standards_fit_ranges(&strong, &standards, &lack));
	assert_near(standards.ranges[MEASURE_PRESS_PACE][POSITION_TEAM].low, 0.2, 0.02);
	assert_near(standards.ranges[MEASURE_PRESS_PACE][POSITION_TEAM].high, 0.5, 0.02);
	assert_int_equal(standards.ranges[MEASURE_TOP_SPEED][POSITION_TEAM].teams, 0);
	assert_true(standards_margin(&standards, MEASURE_PRESS_PACE, POSITION_TEAM) < of_two / 2);
	free_teams(&strong);
}

TEST(a_share_that_is_rare_in_each_team_gets_the_interval_of_all_together)
{
	const struct strong_range *range = &standards.ranges[MEASURE_CORNERS_LOST][POSITION_TEAM];
	struct random random = { 2 };
	struct contenders strong = { 0 };
	struct error lack;

	for (int team = 0; team < 3; team++) {
		add_team(&strong, &random, 6, 0, 0.2);
		ARRAY_LAST(&strong.list)->games.items->measures[8][MEASURE_CORNERS_LOST].cases = 12;
		ARRAY_LAST(&strong.list)->games.items->measures[8][MEASURE_CORNERS_LOST].sum = 2;
	}
	assert_true(standards_fit_ranges(&strong, &standards, &lack));
	assert_int_equal(range->teams, 3);
	assert_near(range->low, 0.2 - 0.1265, 1e-3);
	assert_near(range->high, 0.2 + 0.1265, 1e-3);
	assert_int_equal(standards.ranges[MEASURE_RESTARTS_LOST][POSITION_TEAM].teams, 0);
	free_teams(&strong);
}

TEST(a_change_is_priced_on_its_own_measure_and_over_its_own_values)
{
	static const double WEIGHTS[ADJUSTED_CUES] = { [ADJUSTED_PEAK] = 0.2 };
	struct random random = { 3 };
	struct contenders builds = { 0 };
	struct error lack;

	add_team(&builds, &random, 40, 0, 0);
	add_team(&builds, &random, 20, 3, 0.4);
	add_team(&builds, &random, 20, 0, -0.4);
	assert_true(standards_fit_prices(&builds, WEIGHTS, &standards, &lack));
	assert_int_equal(standards.price_count, 2);
	struct worth up = standards_worth(&standards, MEASURE_PRESS_PACE, 0, 0.2);
	struct worth beyond = standards_worth(&standards, MEASURE_PRESS_PACE, 0.3, 1.3);

	assert_true(worth_is_gain(up) && fabs(up.goals - 1.5) < 0.3);
	assert_false(worth_is_gain(standards_worth(&standards, MEASURE_PRESS_PACE, -0.3, -0.1)));
	assert_true(!worth_is_gain(beyond) && beyond.goals < 1);
	free_teams(&builds);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_goal_of_the_adjusted_measure_is_a_goal_and_varies_less),
		cmocka_unit_test(a_range_spans_the_strong_teams_and_a_few_teams_get_a_wide_margin),
		cmocka_unit_test(
			a_share_that_is_rare_in_each_team_gets_the_interval_of_all_together),
		cmocka_unit_test(a_change_is_priced_on_its_own_measure_and_over_its_own_values),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
