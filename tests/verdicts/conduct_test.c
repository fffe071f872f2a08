/* Findings about what players do, and what another team does differently, on seeded seasons. */
#include "support/league.h"
#include "support/squad.h"
#include "support/test.h"
#include "verdicts/team/findings.h"
#include "verdicts/team/likeness.h"

enum { GAMES = 10 };

static struct standards standards;

/*
 * Strong teams press at 30% to 40% and run at 96% to 100%. Pressing from 0 to 40% has gained 3
 * goals.
 */
static void open_season(struct league *league, uint64_t seed)
{
	standards = (struct standards){ .prices = { { MEASURE_PRESS_PACE, 0, 0.4F, 3, 0.3F } },
		.price_count = 1 };
	for (enum position position = 0; position < POSITIONS; position++) {
		standards.ranges[MEASURE_PRESS_PACE][position] =
			(struct strong_range){ 0.3F, 0.4F, 3 };
		standards.ranges[MEASURE_TOP_SPEED][position] =
			(struct strong_range){ 0.96F, 1, 3 };
		standards.ranges[MEASURE_PASS_LENGTH][position] =
			(struct strong_range){ 12, 13, 3 };
	}
	league_open(league, seed, GAMES);
	for (int party = 0; party < PARTIES; party++) {
		league_line_up(league, party);
		league_measure(league, party, MEASURE_PRESS_PACE, WHOLE_TEAM, 0.35);
		league_measure(league, party, MEASURE_TOP_SPEED, WHOLE_TEAM, 0.98);
		league_measure(league, party, MEASURE_PASS_LENGTH, WHOLE_TEAM, 12.5);
		league_measure(league, party, MEASURE_NECK_TURN, WHOLE_TEAM, 70);
	}
}

static void set_both(struct league *league, enum measure_id measure, double value)
{
	league_measure(league, US, measure, WHOLE_TEAM, value);
	league_measure(league, THEM, measure, WHOLE_TEAM, value);
}

/* Ends the league. */
static struct findings search(struct league *league)
{
	struct findings findings;

	league_close(league);
	findings_search(&league->scope, &standards, &findings);
	league_free(league);
	return findings;
}

static void assert_none(struct league *league)
{
	struct findings findings = search(league);

	if (findings.list.count)
		fail_msg("%s", findings.list.items[0].text);
}

TEST(roles_and_noise_are_no_findings)
{
	for (uint64_t seed = 0; seed < 10; seed++) {
		struct league league;

		open_season(&league, seed);
		assert_none(&league);
	}
}

TEST(a_fault_of_both_teams_is_held_against_strong_ones_and_priced_by_what_was_played)
{
	struct league league;

	open_season(&league, 1);
	set_both(&league, MEASURE_PRESS_PACE, 0);
	struct findings findings = search(&league);

	assert_int_equal(findings.list.count, 1);
	assert_mentions(findings.list.items[0].text,
		"Compared with strong teams, the team pressed the ball holder less (");
	assert_mentions(findings.list.items[0].text, " against 30% to 40%).");
	assert_near(findings.list.items[0].cost, 3 * 0.3 / 0.4, 0.15);
	assert_int_equal(findings.list.items[0].moments.list.count, GAMES);
	findings_free(&findings);
}

TEST(a_price_shrinks_with_the_length_of_the_games)
{
	struct league league;

	open_season(&league, 1);
	set_both(&league, MEASURE_PRESS_PACE, 0);
	ARRAY_EACH (game, &league.ledger.games)
		game->cycles = PRICED_CYCLES / 5;
	struct findings findings = search(&league);

	assert_near(findings.list.items[0].cost, 3 * 0.3 / 0.4 / 5, 0.03);
	findings_free(&findings);
}

TEST(no_cost_is_stated_beyond_the_values_that_were_played)
{
	struct league league;

	open_season(&league, 2);
	set_both(&league, MEASURE_PRESS_PACE, -0.6);
	struct findings findings = search(&league);

	assert_int_equal(findings.list.count, 1);
	assert_true(isnan(findings.list.items[0].cost));
	findings_free(&findings);
}

TEST(what_has_been_played_and_lost_goals_is_no_finding)
{
	struct league league;

	open_season(&league, 3);
	standards.prices[0].goals = -1;
	set_both(&league, MEASURE_PRESS_PACE, -0.25);
	assert_none(&league);
}

TEST(style_is_a_finding_only_if_it_is_very_far_off)
{
	struct league league;

	open_season(&league, 4);
	set_both(&league, MEASURE_PASS_LENGTH, 16);
	assert_none(&league);
	open_season(&league, 4);
	set_both(&league, MEASURE_PASS_LENGTH, 20);
	struct findings findings = search(&league);

	assert_int_equal(findings.list.count, 1);
	findings_free(&findings);
}

TEST(hardly_doing_what_all_others_do_is_a_finding_though_no_direction_is_better)
{
	for (int shirks = 0; shirks <= 1; shirks++) {
		struct league league;

		open_season(&league, 6);
		standards.ranges[MEASURE_DRIBBLES][POSITION_TEAM] =
			(struct strong_range){ 0.3F, 0.7F, 3 };
		league_measure(&league, THEM, MEASURE_DRIBBLES, WHOLE_TEAM, 0.5);
		league_measure(&league, US, MEASURE_DRIBBLES, WHOLE_TEAM, shirks ? 0.03 : 0.2);
		struct findings findings = search(&league);

		assert_int_equal(findings.list.count, shirks);
		findings_free(&findings);
	}
}

static void expect_own_fault_second(bool is_priced)
{
	struct league league;

	open_season(&league, 5);
	if (is_priced)
		standards.prices[standards.price_count++] =
			(struct price){ MEASURE_TOP_SPEED, 1, 0.96F, -0.2F, 0.01F };
	standards.prices[standards.price_count++] =
		(struct price){ MEASURE_PASS_LENGTH, 17, 13, 1, 0.2F };
	set_both(&league, MEASURE_PRESS_PACE, 0);
	set_both(&league, MEASURE_PASS_LENGTH, 17);
	league_measure(&league, US, MEASURE_TOP_SPEED, 1U << LEFT(4), 0.6);
	struct findings findings = search(&league);

	assert_int_equal(findings.list.count, 3);
	assert_int_equal(findings.list.items[0].measure, MEASURE_PRESS_PACE);
	assert_mentions(findings.list.items[1].text, ", No. 4 ran slower (");
	findings_free(&findings);
}

TEST(a_fault_of_its_own_comes_second_with_a_small_price_or_none)
{
	expect_own_fault_second(false);
	expect_own_fault_second(true);
}

TEST(without_a_range_a_player_is_held_against_his_mirror_and_a_team_against_its_opponents)
{
	struct league league;

	open_season(&league, 6);
	league_measure(&league, US, MEASURE_NECK_TURN, 1U << LEFT(9), 10);
	struct findings findings = search(&league);

	assert_int_equal(findings.list.count, 1);
	assert_mentions(findings.list.items[0].text,
		"Compared with No. 10 on the other wing, No. 9 looked around less (");
	findings_free(&findings);
	open_season(&league, 6);
	league_measure(&league, US, MEASURE_NECK_TURN, WHOLE_TEAM, 10);
	findings = search(&league);
	assert_int_equal(findings.list.count, 1);
	assert_mentions(findings.list.items[0].text,
		"Compared with the opponents, the team looked around less (");
	findings_free(&findings);
}

TEST(to_do_worse_than_the_opponents_is_no_fault_while_a_strong_team_does_as_badly)
{
	struct league league;

	open_season(&league, 7);
	for (enum position position = 0; position < POSITIONS; position++)
		standards.ranges[MEASURE_NECK_TURN][position] = (struct strong_range){ 40, 80, 3 };
	league_measure(&league, US, MEASURE_NECK_TURN, WHOLE_TEAM, 45);
	assert_none(&league);
}

/* Their Nos. 2 and 3 stand where our full backs do, and the other way round. */
TEST(another_team_is_compared_by_where_its_players_stand)
{
	struct league league;
	struct scope theirs;

	open_season(&league, 8);
	for (int game = 0; game < GAMES; game++)
		for (int slot = LEFT(2); slot <= LEFT(3); slot++)
			for (enum measure_id id = 0; id < PLAYER_MEASURES; id++) {
				struct readings *readings =
					league_book(&league, game, THEM)->readings;
				struct reading centre = readings->of[slot][id];

				readings->of[slot][id] = readings->of[slot + 2][id];
				readings->of[slot + 2][id] = centre;
			}
	league_measure(&league, THEM, MEASURE_PRESS_PACE, 3U << LEFT(2), 0.75);
	league_close(&league);
	scope_open(&league.ledger, NORTH, NO_TEAM, &theirs);
	struct unlikenesses found = likeness_compare(&league.scope, &theirs);

	assert_int_equal(found.list.count, 1);
	assert_int_equal(found.list.items[0].position, POSITION_FULL_BACK);
	assert_mentions(found.list.items[0].sentence, "pressed the ball holder more (");
	likeness_free(&found);
	scope_free(&theirs);
	league_free(&league);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(roles_and_noise_are_no_findings),
		cmocka_unit_test(
			a_fault_of_both_teams_is_held_against_strong_ones_and_priced_by_what_was_played),
		cmocka_unit_test(a_price_shrinks_with_the_length_of_the_games),
		cmocka_unit_test(no_cost_is_stated_beyond_the_values_that_were_played),
		cmocka_unit_test(what_has_been_played_and_lost_goals_is_no_finding),
		cmocka_unit_test(style_is_a_finding_only_if_it_is_very_far_off),
		cmocka_unit_test(
			hardly_doing_what_all_others_do_is_a_finding_though_no_direction_is_better),
		cmocka_unit_test(a_fault_of_its_own_comes_second_with_a_small_price_or_none),
		cmocka_unit_test(
			without_a_range_a_player_is_held_against_his_mirror_and_a_team_against_its_opponents),
		cmocka_unit_test(
			to_do_worse_than_the_opponents_is_no_fault_while_a_strong_team_does_as_badly),
		cmocka_unit_test(another_team_is_compared_by_where_its_players_stand),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
