/* Ranking builds: seeded races with a look after every round of games. */
#include "play/ranking.h"

#include "math/random.h"
#include "support/test.h"

enum { BUILDS = 4, MOST_ROUNDS = 60, RACES = 300 };

static const double ALPHA = 0.1;

struct race {
	struct ranked_game games[BUILDS * MOST_ROUNDS];
	int count;
	struct placing placings[BUILDS];
	bool has_dropped_first;
};

static double normal(struct random *random)
{
	return sqrt(-2 * log(1 - random_between(random, 0, 1))) *
		cos(random_between(random, 0, 2 * M_PI));
}

/* The second opponent is three goals stronger than the first. A game varies by one goal. */
static void run_race(const double *strengths, struct random *random, struct race *race)
{
	int contenders = BUILDS;

	*race = (struct race){ 0 };
	for (int round = 0; round < MOST_ROUNDS && contenders > 1; round++) {
		for (int build = 0; build < BUILDS; build++) {
			int opponent = round % 2;
			double value = strengths[build] + 1.5 - 3 * opponent + normal(random);

			if (round == 0 || race->placings[build].could_be_best)
				race->games[race->count++] = (struct ranked_game){ build, opponent,
					false, value, value };
		}
		ranking_judge(
			&(struct ranking_request){ race->games, race->count, BUILDS, 2, ALPHA },
			race->placings);
		contenders = ranking_contenders(race->placings, BUILDS);
		race->has_dropped_first |= !race->placings[0].could_be_best;
	}
}

TEST(a_best_build_is_seldom_ruled_out_and_the_winner_is_not_flattered)
{
	static const double EQUAL[BUILDS] = { 0 };
	struct random random = { 1 };
	struct race race;
	int dropped = 0, flattered = 0;

	for (int i = 0; i < RACES; i++) {
		run_race(EQUAL, &random, &race);
		const struct placing *winner =
			&race.placings[ranking_leader(race.placings, 0, BUILDS)];

		dropped += race.has_dropped_first;
		flattered += winner->value - winner->margin > 0;
	}
	assert_in_range(dropped, 1, ALPHA * RACES);
	assert_in_range(flattered, 0, ALPHA / 2 * RACES);
}

TEST(the_games_go_to_the_builds_that_could_be_best)
{
	static const double STRENGTHS[BUILDS] = { -2, 0, 1, -1 };
	struct random random = { 2 };
	struct race race;
	int games[BUILDS] = { 0 }, found = 0;

	for (int i = 0; i < RACES; i++) {
		run_race(STRENGTHS, &random, &race);
		found += ranking_leader(race.placings, 0, BUILDS) == 2 &&
			!race.placings[1].could_be_best;
		for (int build = 0; build < BUILDS; build++)
			games[build] += race.placings[build].games;
	}
	assert_in_range(found, 0.95 * RACES, RACES);
	assert_true(games[0] < games[3] && 2 * games[3] < games[1]);
	assert_in_range(games[2], 10 * RACES, 25 * RACES);
}

TEST(each_opponent_weighs_the_same_and_a_forfeit_is_the_worst_game)
{
	static const struct ranked_game GAMES[] = { { 0, 0, false, 2, 3 }, { 0, 0, false, 4, 3 },
		{ 0, 1, false, -5, -7 }, { 1, 0, true, 9, 9 }, { 1, 1, true, 9, 9 },
		{ 2, 0, false, 9, 9 } };
	struct placing placings[3];

	ranking_judge(&(struct ranking_request){ GAMES, 6, 3, 2, ALPHA }, placings);
	assert_near(placings[0].value, (3 - 5) / 2.0, 1e-9);
	assert_near(placings[1].value, (-3 - 5) / 2.0, 1e-9);
	assert_near(placings[1].goal_difference, (-3 - 7) / 2.0, 1e-9);
	assert_int_equal(placings[1].forfeits, 2);
	assert_true(isnan(placings[2].value) && placings[2].could_be_best);
	assert_int_equal(ranking_leader(placings, 0, 3), 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_best_build_is_seldom_ruled_out_and_the_winner_is_not_flattered),
		cmocka_unit_test(the_games_go_to_the_builds_that_could_be_best),
		cmocka_unit_test(each_opponent_weighs_the_same_and_a_forfeit_is_the_worst_game),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
