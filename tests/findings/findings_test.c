/* The search, on seeded seasons with faults planted in them. */
#include <string.h>

#include "findings/sentences.h"
#include "math/random.h"
#include "support/shuffle.h"
#include "support/test.h"

enum { HOME, NORTH, SOUTH, TEAMS };
enum { GOAL_KICK = 4, LONG = 1, OWN_THIRD = 0 };

static const double USUAL_RATE = 0.1, COST = 0.1;

/* HOME's rate of slips on an occasion. Everyone else has the usual one. */
typedef double weakness(struct occasion occasion, int opponent, int game);

struct season {
	struct ledger ledger;
	struct scope scope;
	struct findings findings;
	struct random random;
	int frame;
};

static void play(
	struct season *season, struct side_book *book, struct occasion occasion, double rate)
{
	int frame = season->frame++;

	if (random_between(&season->random, 0, 1) >= rate)
		ledger_add_try(book, occasion);
	else
		ledger_add_slip(book,
			&(struct slip){
				occasion, .frame = frame, .incident = frame, .cost = COST });
}

static struct occasion any_occasion(struct random *random)
{
	bool is_restart = random_below(random, 3) == 0;

	return (struct occasion){ is_restart ? TOPIC_RESTART : TOPIC_KICK,
		{ (uint8_t)random_below(random, 7),
			(uint8_t)(is_restart ? random_below(random, 2) : 0),
			(uint8_t)random_below(random, 3), (uint8_t)random_below(random, 3) } };
}

/* Each side has a form of the day, so that slips vary more than independent ones would. */
static void play_season(struct season *season, uint64_t seed, int games, weakness *rate_of)
{
	static const char *const NAMES[TEAMS] = { "Home", "North", "South" };

	*season = (struct season){ .random = { seed } };
	for (int team = 0; team < TEAMS; team++)
		ledger_add_team(&season->ledger, NAMES[team]);
	for (int i = 0; i < games; i++) {
		int home = random_below(&season->random, SIDES), opponent = NORTH + i % 2;
		struct ledger_game game = { .winner = SIDE_NONE };

		for (int side = 0; side < SIDES; side++) {
			double form = random_between(&season->random, 0.6, 1.4);

			game.sides[side].team = side == home ? HOME : opponent;
			for (int n = 0; n < 200; n++) {
				struct occasion occasion = any_occasion(&season->random);

				play(season, &game.sides[side], occasion,
					form *
						(side == home ? rate_of(occasion, opponent, i)
							      : USUAL_RATE));
			}
		}
		ARRAY_PUSH(&season->ledger.games, game);
	}
}

static void search(struct season *season)
{
	scope_open(&season->ledger, HOME, NO_TEAM, &season->scope);
	findings_search(&season->scope, &season->findings);
}

static void end_season(struct season *season)
{
	findings_free(&season->findings);
	scope_free(&season->scope);
	ledger_free(&season->ledger);
}

static void assert_says(const struct season *season, int rank, const char *words)
{
	struct buffer text = { 0 };

	sentence_finding(&season->scope, &season->findings.list[rank], &text);
	if (!strstr(text.text, words))
		fail_msg("'%s' lacks '%s'", text.text, words);
	free(text.text);
}

static bool is(struct occasion occasion, enum topic topic, int what)
{
	return occasion.topic == topic && occasion.facets[FACET_WHAT] == what;
}

#define WEAKNESS(name)                                                                             \
	static double name(struct occasion occasion __attribute__((unused)),                       \
		int opponent __attribute__((unused)), int game __attribute__((unused)))

WEAKNESS(none)
{
	return USUAL_RATE;
}

WEAKNESS(two_faults)
{
	if (is(occasion, TOPIC_RESTART, GOAL_KICK) && occasion.facets[FACET_HOW] == LONG)
		return 0.7;
	return is(occasion, TOPIC_KICK, KICK_BACK) && occasion.facets[FACET_THIRD] == OWN_THIRD &&
			opponent == SOUTH
		? 0.7
		: USUAL_RATE;
}

WEAKNESS(two_bad_days)
{
	return game < 2 ? 0.7 : USUAL_RATE;
}

WEAKNESS(everything)
{
	return 0.5;
}

TEST(planted_faults_are_found_once_each_and_ranked_by_their_cost)
{
	struct season season;

	play_season(&season, 1, 60, two_faults);
	search(&season);
	assert_int_equal(season.findings.count, 2);
	assert_says(&season, 0, " long goal kicks (");
	assert_says(&season, 1, "Against South, we lost the ball from ");
	assert_says(&season, 1, " short back passes in our third (");
	/* A game has 200 / 3 / 7 / 2 long goal kicks. */
	assert_near(season.findings.list[0].stake, 200.0 / 42 * (0.7 - USUAL_RATE) * COST, 0.06);
	assert_int_equal(season.findings.list[0].moments.list.count,
		season.findings.list[0].counts[US].slips);
	end_season(&season);
}

TEST(shuffled_team_labels_give_next_to_none)
{
	struct season season;

	play_season(&season, 2, 24, two_faults);
	search(&season);
	assert_true(season.findings.count >= 1);
	assert_near(shuffle_mean_findings(&season.ledger, HOME, 100), 0, 0.05);
	end_season(&season);
}

TEST(equal_teams_give_next_to_none)
{
	int found = 0;

	for (uint64_t seed = 0; seed < 100; seed++) {
		struct season season;

		play_season(&season, seed, 4 + (int)seed % 20, none);
		search(&season);
		found += season.findings.count;
		end_season(&season);
	}
	assert_in_range(found, 0, 5);
}

TEST(two_bad_days_are_no_finding)
{
	struct season season;

	play_season(&season, 3, 12, two_bad_days);
	search(&season);
	assert_int_equal(season.findings.count, 0);
	end_season(&season);
}

TEST(a_team_that_fails_everywhere_gets_seven_and_its_passes_make_one)
{
	struct season season;
	int on_kicks = 0;

	play_season(&season, 4, 40, everything);
	search(&season);
	assert_int_equal(season.findings.count, FINDINGS_MOST);
	assert_says(&season, 0, " passes (");
	for (int i = 0; i < FINDINGS_MOST; i++) {
		on_kicks += season.findings.list[i].pattern.topic == TOPIC_KICK;
		assert_true(
			!i || season.findings.list[i].stake <= season.findings.list[i - 1].stake);
	}
	assert_int_equal(on_kicks, 2); /* the other is on dribbles */
	end_season(&season);
}

/* Every goal kick that is lost is also a lost long pass, as if two tables had it. */
TEST(two_views_of_the_same_moments_are_one_finding)
{
	struct season season;

	play_season(&season, 5, 20, none);
	ARRAY_EACH (game, &season.ledger.games)
		for (int n = 0; n < 10; n++) {
			struct side_book *book = &game->sides[game->sides[SIDE_RIGHT].team == HOME];
			struct slip slip = { { TOPIC_RESTART, { GOAL_KICK } },
				.incident = season.frame++, .cost = COST };

			ledger_add_slip(book, &slip);
			slip.occasion = (struct occasion){ TOPIC_KICK, { KICK_LONG } };
			ledger_add_slip(book, &slip);
		}
	search(&season);
	assert_int_equal(season.findings.count, 1);
	end_season(&season);
}

TEST(having_more_of_a_situation_is_no_fault)
{
	struct season season;

	play_season(&season, 6, 20, none);
	ARRAY_EACH (game, &season.ledger.games)
		for (int n = 0; n < 200; n++)
			play(&season, &game->sides[game->sides[SIDE_RIGHT].team == HOME],
				(struct occasion){ TOPIC_KICK, { KICK_CROSS } }, USUAL_RATE);
	search(&season);
	assert_int_equal(season.findings.count, 0);
	end_season(&season);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(planted_faults_are_found_once_each_and_ranked_by_their_cost),
		cmocka_unit_test(shuffled_team_labels_give_next_to_none),
		cmocka_unit_test(equal_teams_give_next_to_none),
		cmocka_unit_test(two_bad_days_are_no_finding),
		cmocka_unit_test(a_team_that_fails_everywhere_gets_seven_and_its_passes_make_one),
		cmocka_unit_test(two_views_of_the_same_moments_are_one_finding),
		cmocka_unit_test(having_more_of_a_situation_is_no_fault),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
