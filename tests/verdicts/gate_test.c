/* The gate's error rates and its speed, in seeded nights with a look after every game. */
#include "verdicts/ab/judge.h"

#include "math/random.h"
#include "support/test.h"

enum { NIGHTS = 2000, LARGE = 200, MOST_GAMES = 100 };

struct night {
	int baseline;           /* games; 0 for equal runs */
	double adjusted, plain; /* B's true lead in each */
	double crash_rates[GROUPS], gain;
	bool plays_on; /* after a pass */
};

struct record {
	double failed, passed,
		games; /* shares of the nights; and B's mean games in those that passed */
};

static double normal(struct random *random)
{
	return sqrt(-2 * log(1 - random_between(random, 0, 1))) *
		cos(2 * M_PI * random_between(random, 0, 1));
}

/*
 * The adjusted measure has a deviation of 1. Plain goal difference adds luck to it, and has one of
 * 2.
 */
static void play_game(const struct night *night, int group, struct random *random, struct ab *ab)
{
	double form = normal(random), luck = sqrt(3) * normal(random);
	bool crashes = random_between(random, 0, 1) < night->crash_rates[group];
	struct run_game *game = &ab->runs.games.items[ab->runs.games.count++];

	*game = (struct run_game){ group, .stratum = ab->runs.compared[group] % SIDES,
		.reason = crashes ? "a crash" : NULL,
		.hiding = crashes && group == GROUP_B ? HIDES_ITS_SCORE : HIDES_NOTHING,
		.tells_of_crashes = true, .has_broken_down = crashes };
	ab->runs.compared[group] += !crashes;
	if (crashes && group == GROUP_A)
		return;
	ARRAY_PUSH(&ab->scores, (struct score){ game, ab->values.count });
	for (int i = 0; i < ab->metrics.count; i++)
		ARRAY_PUSH(&ab->values,
			i == METRIC_ADJUSTED                  ? form + group * night->adjusted
				: i == METRIC_GOAL_DIFFERENCE ? form + luck + group * night->plain
							      : NAN);
}

static enum ab_outcome look(const struct night *night, const struct ab *games)
{
	struct metric metrics[METRIC_ADJUSTED + 1];
	struct ab ab = *games;

	for (int i = 0; i < COUNT_OF(metrics); i++)
		metrics[i] = games->metrics.items[i];
	ab.metrics.items = metrics;
	if (night->gain > 0)
		ab_ask_gain(&ab, night->gain);
	ab_judge(&ab);
	return ab.outcome;
}

static struct record play_nights(struct night night)
{
	static struct run_game games[LARGE + 2 * MOST_GAMES];
	struct random random = { 1 };
	struct record tally = { 0 };

	for (int n = 0; n < NIGHTS; n++) {
		enum ab_outcome outcome = AB_UNDECIDED;
		struct ab ab;
		int played = 0;

		ab_init(&ab);
		ab.metrics.count = METRIC_ADJUSTED + 1;
		ab.runs = (struct runs){ .games.items = games, .strata = SIDES };
		for (int i = 0; i < night.baseline; i++)
			play_game(&night, GROUP_A, &random, &ab);
		for (; outcome == AB_UNDECIDED && played < MOST_GAMES; played++)
			for (int group = night.baseline > 0;
				outcome == AB_UNDECIDED && group < GROUPS; group++) {
				play_game(&night, group, &random, &ab);
				outcome = look(&night, &ab);
				if (night.plays_on && outcome == AB_PASSED)
					outcome = AB_UNDECIDED;
			}
		tally.failed += outcome == AB_FAILED;
		tally.passed += outcome == AB_PASSED;
		tally.games += outcome == AB_PASSED ? played : 0;
		ab.runs = (struct runs){ 0 };
		ab_free(&ab);
	}
	tally = (struct record){ tally.failed / NIGHTS, tally.passed / NIGHTS,
		tally.games / tally.passed };
	print_message("# baseline %d, lead %g and %g: failed %.3f, passed %.3f in %.1f games\n",
		night.baseline, night.adjusted, night.plain, tally.failed, tally.passed,
		tally.games);
	return tally;
}

TEST(a_sound_build_passes_soon_and_seldom_fails)
{
	struct record large = play_nights((struct night){ .baseline = LARGE }),
		      equal = play_nights((struct night){ 0 });

	assert_true(large.failed <= 0.025 && large.games <= 12);
	assert_true(equal.failed <= 0.025 && equal.games <= 20);
}

TEST(someone_who_plays_on_after_a_pass_has_no_more_false_alarms)
{
	assert_true(play_nights((struct night){ .plays_on = true }).failed <= 0.025);
}

TEST(a_build_with_the_drop_fails_nine_times_in_ten)
{
	assert_true(play_nights((struct night){ LARGE, -0.75, .plain = -0.75 }).failed >= 0.9);
	assert_true(play_nights((struct night){ 0, -0.75, .plain = -0.75 }).failed >= 0.9);
}

TEST(chance_crashes_do_not_raise_the_false_alarms)
{
	assert_true(play_nights((struct night){ .crash_rates = { 0.03, 0.03 } }).failed <= 0.025);
	assert_true(
		play_nights((struct night){ 30, .crash_rates = { 0.03, 0.03 } }).failed <= 0.025);
	assert_true(play_nights((struct night){ 30, .crash_rates = { 0, 0.5 } }).failed >= 0.9);
}

TEST(a_loss_that_only_goals_show_fails_most_nights)
{
	assert_true(play_nights((struct night){ 0, 0, .plain = -1.5 }).failed >= 0.6);
}

TEST(a_gain_is_claimed_at_the_error_rate_and_found_nine_times_in_ten)
{
	assert_true(play_nights((struct night){ .gain = 0.75 }).passed <= 0.025);
	assert_true(play_nights((struct night){ 0, 0.75, 0.75, .gain = 0.75 }).passed >= 0.9);
}

TEST(a_much_better_build_passes_at_once)
{
	assert_true(play_nights((struct night){ 0, 3.9, .plain = 3.9 }).games <= 5);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_sound_build_passes_soon_and_seldom_fails),
		cmocka_unit_test(someone_who_plays_on_after_a_pass_has_no_more_false_alarms),
		cmocka_unit_test(a_build_with_the_drop_fails_nine_times_in_ten),
		cmocka_unit_test(chance_crashes_do_not_raise_the_false_alarms),
		cmocka_unit_test(a_loss_that_only_goals_show_fails_most_nights),
		cmocka_unit_test(a_gain_is_claimed_at_the_error_rate_and_found_nine_times_in_ten),
		cmocka_unit_test(a_much_better_build_passes_at_once),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
