/* The search among slips, on seeded seasons with faults planted in them. */
#include "game/zone.h"
#include "support/league.h"
#include "support/test.h"
#include "verdicts/team/findings.h"

enum { LONG = 1 };

static const double USUAL_RATE = 0.1, COST = 0.1;

static const struct standards STANDARDS = {
	.ranges[MEASURE_RESTARTS_LOST][POSITION_TEAM] = { 0.1F, 0.2F, 3 },
	.ranges[MEASURE_CORNERS_LOST][POSITION_TEAM] = { 0.4F, 0.45F, 3 },
};

struct trial {
	struct occasion occasion;
	enum party party;
	int game;
};

/* The rate of slips. */
typedef double weakness(struct trial trial);

static void play(struct league *league, struct trial trial, double rate)
{
	struct side_book *book = league_book(league, trial.game, trial.party);
	struct play slip = league_play(league, trial.game, trial.party, trial.occasion);

	slip.cost = COST;
	if (league_chance(league, rate))
		book_add_slip(book, &slip);
	else
		book_add_try(book, trial.occasion);
}

static struct occasion any_occasion(struct random *random)
{
	bool is_restart = random_below(random, 3) == 0;
	struct occasion occasion = { .topic = is_restart ? TOPIC_RESTART : TOPIC_KICK };

	occasion.facets[FACET_WHAT] = (uint8_t)random_below(random, 7);
	occasion.facets[FACET_HOW] = (uint8_t)(is_restart ? random_below(random, 2) : 0);
	occasion.facets[FACET_THIRD] = (uint8_t)random_below(random, THIRDS);
	occasion.facets[FACET_LANE] = (uint8_t)random_below(random, ZONE_LANES);
	occasion.unum = (uint8_t)(1 + random_below(random, TEAM_PLAYERS));
	return occasion;
}

/* Each side has a form of the day, so that slips vary more than independent ones would. */
static void play_season(struct league *league, uint64_t seed, int games, weakness *rate_of)
{
	league_open(league, seed, games);
	for (int game = 0; game < games; game++)
		for (enum party party = 0; party < PARTIES; party++) {
			double form = random_between(&league->random, 0.6, 1.4);

			for (int n = 0; n < 200; n++) {
				struct trial trial = { any_occasion(&league->random), party, game };

				play(league, trial, form * rate_of(trial));
			}
		}
}

/* Ends the league. */
static struct findings search(struct league *league)
{
	struct findings findings;

	league_close(league);
	findings_search(&league->scope, &STANDARDS, &findings);
	league_free(league);
	return findings;
}

static int count_findings(struct league *league)
{
	struct findings findings = search(league);

	findings_free(&findings);
	return findings.list.count;
}

static bool is(struct trial trial, enum topic topic, int what)
{
	return trial.occasion.topic == topic && trial.occasion.facets[FACET_WHAT] == what;
}

static double none(struct trial trial)
{
	(void)trial;
	return USUAL_RATE;
}

static double two_faults(struct trial trial)
{
	const uint8_t *facets = trial.occasion.facets;
	bool is_against_south = trial.game % 2;

	return trial.party == US &&
			((is(trial, TOPIC_RESTART, RESTART_GOAL_KICK) &&
				 facets[FACET_HOW] == LONG) ||
				(is(trial, TOPIC_KICK, KICK_BACK) &&
					facets[FACET_THIRD] == THIRD_OWN && is_against_south))
		? 0.7
		: USUAL_RATE;
}

static double two_bad_days(struct trial trial)
{
	return trial.party == US && trial.game < 2 ? 0.7 : USUAL_RATE;
}

static double everything(struct trial trial)
{
	return trial.party == US ? 0.5 : USUAL_RATE;
}

static double both_sevens(struct trial trial)
{
	return trial.occasion.unum == 7 && trial.occasion.topic == TOPIC_KICK ? 0.4 : USUAL_RATE;
}

TEST(planted_faults_are_found_once_each_and_ranked_by_their_cost)
{
	struct league league;

	play_season(&league, 1, 60, two_faults);
	struct findings findings = search(&league);
	const struct finding *first = findings.list.items;

	assert_int_equal(findings.list.count, 2);
	assert_mentions(first[0].text, " long goal kicks (");
	assert_mentions(first[1].text, "Against South, we lost the ball from ");
	assert_mentions(first[1].text, " short back passes in our third (");
	/* A game has 200 / 3 / 7 / 2 long goal kicks. */
	assert_near(first->cost, 200.0 / 42 * (0.7 - USUAL_RATE) * COST, 0.06);
	assert_string_equal(finding_sureness(first), "certain");
	assert_int_equal(first[1].games, 30);
	findings_free(&findings);
}

TEST(a_players_fault_is_found_although_the_opponents_share_it)
{
	struct league league;

	play_season(&league, 2, 20, both_sevens);
	struct findings findings = search(&league);

	assert_in_range(findings.list.count, 1, 2); /* his dribbles may make a second */
	assert_mentions(findings.list.items[0].text, "No. 7 lost the ball from ");
	assert_mentions(findings.list.items[0].text, " passes (");
	assert_mentions(findings.list.items[0].text, "; his team-mates from ");
	ARRAY_EACH (moment, &findings.list.items[0].moments.list)
		assert_int_equal(moment->play.unum, 7);
	findings_free(&findings);
}

static double everyones_corners(struct trial trial)
{
	return is(trial, TOPIC_RESTART, RESTART_CORNER) ? 0.9 : USUAL_RATE;
}

static void expect_one_finding(weakness *rate_of, const char *routine, const char *standard)
{
	struct league league;

	play_season(&league, 9, 10, rate_of);
	struct findings findings = search(&league);

	assert_int_equal(findings.list.count, 1);
	assert_mentions(findings.list.items[0].text, routine);
	assert_mentions(findings.list.items[0].text, standard);
	findings_free(&findings);
}

TEST(a_routine_that_both_teams_lose_is_held_against_a_strong_teams)
{
	expect_one_finding(
		everyones_corners, " corners (", "against at most 45% of them for strong teams.");
}

static double everyones_goal_kicks(struct trial trial)
{
	return is(trial, TOPIC_RESTART, RESTART_GOAL_KICK) ? 0.7 : USUAL_RATE;
}

TEST(other_routines_are_held_against_all_set_pieces_of_strong_teams)
{
	expect_one_finding(everyones_goal_kicks, " goal kicks (",
		"against at most 20% of all set pieces for strong teams.");
}

static double corners_as_strong_teams(struct trial trial)
{
	return is(trial, TOPIC_RESTART, RESTART_CORNER) ? 0.45 : USUAL_RATE;
}

/* Half are long, so that 21% of all goal kicks are lost. */
static double only_long_goal_kicks(struct trial trial)
{
	if (!is(trial, TOPIC_RESTART, RESTART_GOAL_KICK))
		return USUAL_RATE;
	return trial.occasion.facets[FACET_HOW] == LONG ? 0.42 : 0;
}

TEST(a_harder_set_piece_is_not_held_against_the_easier_ones_of_strong_teams)
{
	struct league league;

	play_season(&league, 9, 100, corners_as_strong_teams);
	assert_int_equal(count_findings(&league), 0);
	play_season(&league, 9, 100, only_long_goal_kicks);
	assert_int_equal(count_findings(&league), 0);
}

TEST(a_player_who_gets_the_hard_kicks_is_not_blamed_for_them)
{
	struct league league;

	play_season(&league, 7, 20, none);
	for (int game = 0; game < 20; game++)
		for (enum party party = 0; party < PARTIES; party++)
			for (int n = 0; n < 40; n++)
				play(&league,
					(struct trial){
						{ TOPIC_KICK,
							{ KICK_THROUGH,
								[FACET_THIRD] = THIRD_FINAL },
							n % 4 ? 9 : 10 },
						party, game },
					0.5);
	struct findings findings = search(&league);

	ARRAY_EACH (finding, &findings.list)
		assert_false(finding->slips.players & (1U << 9 | 1U << 10));
	findings_free(&findings);
}

TEST(running_out_of_capacity_is_a_fault_although_the_opponents_share_it)
{
	struct league league;

	league_open(&league, 8, 4);
	for (int game = 0; game < 3; game++)
		for (enum party party = 0; party < PARTIES; party++) {
			struct play slip = league_play(&league, game, party,
				(struct occasion){ TOPIC_HANDICAP, { HANDICAP_CAPACITY }, 6 });

			book_add_slip(league_book(&league, game, party), &slip);
		}
	struct findings findings = search(&league);

	assert_int_equal(findings.list.count, 1);
	assert_string_equal(findings.list.items[0].text,
		"Our players ran out of stamina capacity 3 times with 200 cycles or more to play "
		"(the opponents 3). Most often it was No. 6 (3).");
	assert_true(isnan(findings.list.items[0].cost));
	assert_non_null(finding_why_no_drill(findings.list.items));
	assert_int_equal(findings.list.items[0].games_seen, 3);
	findings_free(&findings);
}

TEST(a_cost_does_not_rest_on_a_few_kicks)
{
	double costs[2];

	for (int has_outlier = 0; has_outlier < 2; has_outlier++) {
		struct league league;

		play_season(&league, 9, 10, everyones_corners);
		ARRAY_EACH (slip, &league_book(&league, 0, US)->slips)
			if (has_outlier && slip->occasion.topic == TOPIC_RESTART &&
				slip->occasion.facets[FACET_WHAT] == RESTART_CORNER)
				slip->cost = 100 * COST;
		struct findings findings = search(&league);

		costs[has_outlier] = findings.list.items[0].cost;
		findings_free(&findings);
	}
	assert_near(costs[1], costs[0], 1e-9);
}

TEST(games_that_stopped_early_give_findings_but_no_cost_for_a_game)
{
	struct league league;

	play_season(&league, 9, 10, everyones_corners);
	ARRAY_EACH (game, &league.ledger.games)
		game->admission.use = USE_PLAY;
	struct findings findings = search(&league);

	assert_int_equal(findings.list.count, 1);
	assert_true(isnan(findings.list.items[0].cost));
	findings_free(&findings);
}

TEST(equal_teams_give_next_to_none)
{
	int found = 0;

	for (uint64_t seed = 0; seed < 100; seed++) {
		struct league league;

		play_season(&league, seed, 4 + (int)seed % 20, none);
		found += count_findings(&league);
	}
	assert_in_range(found, 0, 10);
}

TEST(two_bad_days_are_no_finding)
{
	struct league league;

	play_season(&league, 3, 12, two_bad_days);
	assert_int_equal(count_findings(&league), 0);
}

TEST(a_team_that_fails_everywhere_gets_seven_and_its_passes_make_one)
{
	struct league league;
	int on_kicks = 0;

	play_season(&league, 4, 40, everything);
	struct findings findings = search(&league);

	assert_int_equal(findings.list.count, FINDINGS_MOST);
	assert_mentions(findings.list.items[0].text, " passes (");
	ARRAY_EACH (finding, &findings.list) {
		on_kicks += finding->slips.topic == TOPIC_KICK;
		assert_true(finding == findings.list.items || finding->cost <= finding[-1].cost);
	}
	assert_int_equal(on_kicks, 2); /* the other is on dribbles */
	findings_free(&findings);
}

/* Every goal kick that is lost is also a lost long pass, as if two tables had it. */
TEST(two_views_of_the_same_moments_are_one_finding)
{
	struct league league;

	play_season(&league, 5, 20, none);
	for (int game = 0; game < 20; game++)
		for (int n = 0; n < 10; n++) {
			uint8_t unum = (uint8_t)(2 + n);
			struct play slip = league_play(&league, game, US,
				(struct occasion){ TOPIC_RESTART, { RESTART_GOAL_KICK }, unum });

			slip.cost = COST;
			book_add_slip(league_book(&league, game, US), &slip);
			slip.occasion = (struct occasion){ TOPIC_KICK, { KICK_LONG }, unum };
			book_add_slip(league_book(&league, game, US), &slip);
		}
	assert_int_equal(count_findings(&league), 1);
}

TEST(having_more_of_a_situation_is_no_fault)
{
	struct league league;

	play_season(&league, 6, 20, none);
	for (int game = 0; game < 20; game++)
		for (int n = 0; n < 200; n++)
			play(&league, (struct trial){ { TOPIC_KICK, { KICK_CROSS }, 9 }, US, game },
				USUAL_RATE);
	assert_int_equal(count_findings(&league), 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(planted_faults_are_found_once_each_and_ranked_by_their_cost),
		cmocka_unit_test(a_players_fault_is_found_although_the_opponents_share_it),
		cmocka_unit_test(a_routine_that_both_teams_lose_is_held_against_a_strong_teams),
		cmocka_unit_test(other_routines_are_held_against_all_set_pieces_of_strong_teams),
		cmocka_unit_test(
			a_harder_set_piece_is_not_held_against_the_easier_ones_of_strong_teams),
		cmocka_unit_test(a_player_who_gets_the_hard_kicks_is_not_blamed_for_them),
		cmocka_unit_test(
			running_out_of_capacity_is_a_fault_although_the_opponents_share_it),
		cmocka_unit_test(a_cost_does_not_rest_on_a_few_kicks),
		cmocka_unit_test(games_that_stopped_early_give_findings_but_no_cost_for_a_game),
		cmocka_unit_test(equal_teams_give_next_to_none),
		cmocka_unit_test(two_bad_days_are_no_finding),
		cmocka_unit_test(a_team_that_fails_everywhere_gets_seven_and_its_passes_make_one),
		cmocka_unit_test(two_views_of_the_same_moments_are_one_finding),
		cmocka_unit_test(having_more_of_a_situation_is_no_fault),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
