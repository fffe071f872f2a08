/* Which changes are told, of whom, in what order and with which moments, on seeded runs. */
#include "verdicts/ab/changes.h"

#include "support/league.h"
#include "support/squad.h"
#include "support/test.h"

enum { GAMES = 8, OUTFIELD = WHOLE_TEAM - 1 };

static const struct {
	enum measure_id measure;
	double value;
} USUAL[] = { { MEASURE_TOP_SPEED, 0.96 }, { MEASURE_STAMINA, 0.8 }, { MEASURE_VIEW_WIDTH, 120 },
	{ MEASURE_MARKING_GAP, 6 }, { MEASURE_HOLES, 0 }, { MEASURE_PASS_LENGTH, 12 },
	{ MEASURE_DRIBBLES, 0.5 }, { MEASURE_SAYS, 0.5 }, { MEASURE_TACKLE_ODDS, 0.8 },
	{ MEASURE_SHOT_DISTANCE, 12 }, { MEASURE_RESTART_WAIT, 40 }, { MEASURE_KEEPER_OUT, 5 } };

/* It points into itself. */
struct trial {
	struct league leagues[GROUPS];
	struct ab ab;
	struct shifts shifts;
	struct ab_changes changes;
};

static struct league *open_trial(struct trial *trial, uint64_t seed)
{
	for (int group = 0; group < GROUPS; group++) {
		league_open(&trial->leagues[group], GROUPS * seed + (unsigned)group, GAMES);
		league_line_up(&trial->leagues[group], US);
		for (int i = 0; i < COUNT_OF(USUAL); i++)
			for (int party = 0; party < PARTIES; party++)
				league_measure(&trial->leagues[group], party, USUAL[i].measure,
					USUAL[i].measure == MEASURE_KEEPER_OUT ? 1 : WHOLE_TEAM,
					USUAL[i].value);
	}
	return &trial->leagues[GROUP_B];
}

static const struct ab_change *tell(struct trial *trial)
{
	struct error err;

	ab_init(&trial->ab);
	trial->ab.runs.kind = RUNS_OF_PLAY;
	for (int group = 0; group < GROUPS; group++) {
		trial->ab.runs.ledgers[group] = trial->leagues[group].ledger;
		for (int row = 0; row < GAMES; row++)
			ARRAY_PUSH(&trial->ab.runs.games, (struct run_game){ group, .row = row });
	}
	assert_true(shifts_find(&trial->ab, &trial->shifts, &err));
	changes_tell(&trial->ab, &trial->shifts, &trial->changes);
	return trial->changes.list;
}

static void close_trial(struct trial *trial, int changes)
{
	assert_int_equal(trial->changes.count, changes);
	changes_free(&trial->changes);
	shifts_free(&trial->shifts);
	ab_free(&trial->ab);
}

TEST(a_change_too_slight_to_matter_is_not_told)
{
	struct trial trial;

	league_measure(open_trial(&trial, 1), US, MEASURE_TOP_SPEED, WHOLE_TEAM, 0.94);
	tell(&trial);
	close_trial(&trial, 0);
}

TEST(one_players_change_is_his_though_it_moves_the_teams_mean)
{
	struct trial trial;

	league_measure(open_trial(&trial, 2), US, MEASURE_TOP_SPEED, 1U << LEFT(4), 0.3);
	const struct ab_change *change = tell(&trial);

	assert_int_equal(change->unum, 4);
	assert_mentions(change->sentence, "No. 4 ran slower (top speed for the player type from 9");
	close_trial(&trial, 1);
}

TEST(a_change_that_a_line_shares_is_told_of_the_line)
{
	struct trial trial;

	league_measure(open_trial(&trial, 3), US, MEASURE_MARKING_GAP, 15U << LEFT(2), 7);
	assert_mentions(
		tell(&trial)->sentence, "The backs (Nos. 2, 3, 4 and 5) marked more loosely (");
	close_trial(&trial, 1);
}

TEST(a_cause_comes_before_a_clearer_effect_and_takes_it_in)
{
	struct trial trial;
	struct league *b = open_trial(&trial, 4);

	league_measure(b, US, MEASURE_TOP_SPEED, WHOLE_TEAM, 0.8);
	league_measure(b, US, MEASURE_STAMINA, WHOLE_TEAM, 0.5);
	const struct ab_change *change = tell(&trial);

	assert_int_equal(change->unum, 0);
	assert_mentions(change->sentence, "The team ran slower (");
	assert_mentions(change->sentence, "; with that, the team had less stamina (");
	close_trial(&trial, 1);
}

TEST(one_players_change_does_not_explain_the_teams)
{
	struct trial trial;
	struct league *b = open_trial(&trial, 5);

	league_measure(b, US, MEASURE_VIEW_WIDTH, 1U << LEFT(6), 180);
	league_measure(b, US, MEASURE_TOP_SPEED, WHOLE_TEAM, 0.7);
	assert_int_equal(tell(&trial)->measure, MEASURE_TOP_SPEED);
	close_trial(&trial, 2);
}

TEST(missed_cycles_are_laid_to_the_build_or_to_the_machine)
{
	for (int both = 0; both < 2; both++) {
		struct trial trial;
		struct league *b = open_trial(&trial, 6);

		league_measure(b, US, MEASURE_HOLES, WHOLE_TEAM, 0.05);
		league_measure(b, THEM, MEASURE_HOLES, WHOLE_TEAM, both * 0.04);
		assert_mentions(tell(&trial)->sentence,
			both ? "points to the machine" : "points to the build");
		close_trial(&trial, 1);
	}
}

TEST(moments_pair_the_same_player_with_the_ball_in_the_same_place)
{
	struct trial trial;

	league_measure(open_trial(&trial, 7), US, MEASURE_VIEW_WIDTH, OUTFIELD, 160);
	const struct ab_change *change = tell(&trial);

	for (int pair = 0; pair < MOMENT_PAIRS; pair++) {
		const struct ab_moment *a = &change->moments[pair][GROUP_A],
				       *b = &change->moments[pair][GROUP_B];

		assert_true(a->unum == b->unum && a->unum != 1 &&
			b->figure.value - a->figure.value > 30);
		assert_true(hypot(a->shown.x - b->shown.x, a->shown.y - b->shown.y) < 12);
		assert_true(pair == 0 || a->match != change->moments[0][GROUP_A].match);
	}
	close_trial(&trial, 1);
}

TEST(seven_changes_are_the_most)
{
	struct trial trial;
	struct league *b = open_trial(&trial, 8);

	for (int i = 0; i < COUNT_OF(USUAL) - 1; i++)
		league_measure(b, US, USUAL[i].measure, 1U << i,
			USUAL[i].value + 6 * measures[USUAL[i].measure].least);
	tell(&trial);
	close_trial(&trial, MOST_CHANGES);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_change_too_slight_to_matter_is_not_told),
		cmocka_unit_test(one_players_change_is_his_though_it_moves_the_teams_mean),
		cmocka_unit_test(a_change_that_a_line_shares_is_told_of_the_line),
		cmocka_unit_test(a_cause_comes_before_a_clearer_effect_and_takes_it_in),
		cmocka_unit_test(one_players_change_does_not_explain_the_teams),
		cmocka_unit_test(missed_cycles_are_laid_to_the_build_or_to_the_machine),
		cmocka_unit_test(moments_pair_the_same_player_with_the_ball_in_the_same_place),
		cmocka_unit_test(seven_changes_are_the_most),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
