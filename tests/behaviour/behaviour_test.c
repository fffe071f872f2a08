/* Staged scenes with known commands: does behaviour.csv read them back, and does luck leave the
 * score? */
#include "behaviour/behaviour.h"

#include "analysis/table/adjusted.h"
#include "support/stage.h"
#include "support/study.h"
#include "support/test.h"

enum { KEEPER = 0, BACK = 3, WINGER = 8, THEIR_KEEPER = 11, THEIR_FORWARD = 20, LONG_RUN = 240 };

static struct trait_tally tally_of(struct study *study, int player, enum trait_id trait)
{
	const struct analysis *analysis = &study->analysis;

	study_run(study);
	struct behaviour *behaviour = behaviour_measure(
		&analysis->replay, &analysis->events, &analysis->set_pieces, &analysis->decisions);
	struct trait_tally tally = behaviour->tallies[player][trait];

	free(behaviour);
	return tally;
}

static double value_of(struct study *study, int player, enum trait_id trait)
{
	struct trait_tally tally = tally_of(study, player, trait);

	return tally.sum / tally.cases;
}

/* The winger has touched a ball that then lies at `ball`. */
static void open_with_ball(struct study *study, struct vec ball)
{
	study_init(study);
	stage_open(&study->match, ball);
	stage_place(&study->match, WINGER, (struct vec){ ball.x - 0.5, ball.y });
	stage_play(&study->match, 1);
	stage_kick(&study->match, WINGER, (struct vec){ 0, 0 });
}

TEST(dash_power_and_top_speed_do_not_depend_on_the_player_type)
{
	static const double RATES[] = { 0.005, 0.0063 };

	for (int i = 0; i < COUNT_OF(RATES); i++) {
		struct study study;

		open_with_ball(&study, (struct vec){ 0, 30 });
		struct player_type *type = &study.match.physics.types[0];

		study.match.physics.player_rand = 0;
		type->dash_power_rate = RATES[i];
		stage_place(&study.match, BACK, (struct vec){ -50, -30 });
		stage_run(&study.match, BACK,
			(struct vec){ 40.5 * RATES[i] / (1 - type->player_decay), 0 });
		stage_play(&study.match, LONG_RUN);
		assert_near(value_of(&study, BACK, TRAIT_ATTACK_POWER), 40.5, 0.01);
		assert_near(value_of(&study, BACK, TRAIT_TOP_SPEED), 0.4, 0.001);
		assert_near(value_of(&study, BACK, TRAIT_SIDE_DASHES), 0, 0);
		assert_near(value_of(&study, WINGER, TRAIT_IDLE), 1, 0);
		study_free(&study);
	}
}

TEST(a_place_is_taken_for_a_like_ball_and_from_either_end)
{
	struct study study;

	open_with_ball(&study, (struct vec){ 10, 0 });
	stage_place(&study.match, BACK, (struct vec){ -14, -20 });
	stage_play(&study.match, 100);
	assert_near(value_of(&study, BACK, TRAIT_DEPTH_ATTACK_MIDDLE), -14 - 0.6 * 10, 1e-6);
	assert_int_equal(tally_of(&study, WINGER, TRAIT_DEPTH_ATTACK_MIDDLE).cases, 0);
	stage_turn_around(&study.match);
	assert_near(value_of(&study, TEAM_PLAYERS + BACK, TRAIT_DEPTH_ATTACK_MIDDLE), -20, 1e-6);
	assert_near(value_of(&study, TEAM_PLAYERS + BACK, TRAIT_ACROSS_CENTRE), -20, 1e-6);
	study_free(&study);
}

/* A shot that passes the left keeper at `miss` metres, and scores. */
static void concede(struct study *study, double miss)
{
	struct match *match = &study->match;

	study_init(study);
	stage_open(match, (struct vec){ -40, 0 });
	stage_place(match, THEIR_FORWARD, (struct vec){ -39.5, 0 });
	stage_place(match, KEEPER, (struct vec){ -48.5, miss });
	stage_play(match, 2);
	stage_kick(match, THEIR_FORWARD, (struct vec){ -3, 0 });
	while (stage_now(match)->ball.x > -PITCH_HALF_LENGTH)
		stage_play(match, 1);
	stage_now(match)->mode = (struct mode){ MODE_GOAL, SIDE_RIGHT };
	stage_now(match)->goals[SIDE_RIGHT] = match->teams[SIDE_RIGHT].goals = 1;
	stage_play(match, 2);
}

TEST(a_ball_that_the_keeper_lets_go_is_no_bad_luck)
{
	struct study near, far;

	concede(&near, 0.5);
	concede(&far, 2);
	struct trait_tally catches = tally_of(&near, KEEPER, TRAIT_CATCHES);

	assert_int_equal(catches.cases, 1);
	assert_near(catches.sum, 0, 0);
	assert_int_equal(catches.examples[0].frame, 5);
	assert_int_equal(tally_of(&far, KEEPER, TRAIT_CATCHES).cases, 0);
	assert_true(adjusted_goal_difference(&far.analysis) > -0.7);
	assert_true(adjusted_goal_difference(&near.analysis) <= -1);
	study_free(&near);
	study_free(&far);
}

TEST(an_open_goal_that_is_passed_up_is_no_bad_luck)
{
	struct study study;

	open_with_ball(&study, (struct vec){ 46, 0 });
	stage_place(&study.match, THEIR_KEEPER, (struct vec){ 40, 20 });
	for (int i = 1; i <= 4; i++)
		stage_place(
			&study.match, THEIR_KEEPER + i, (struct vec){ 22 + 2 * i, i % 2 ? 6 : -6 });
	stage_place(&study.match, BACK, (struct vec){ 20, 0 });
	stage_play(&study.match, 1);
	stage_pass(&study.match, WINGER, (struct vec){ 20.5, 0 }, 14);
	stage_kick(&study.match, BACK, (struct vec){ 0, 0 });
	stage_play(&study.match, 2);
	assert_near(value_of(&study, WINGER, TRAIT_SHOTS_TAKEN), 0, 0);
	assert_true(adjusted_goal_difference(&study.analysis) < 0);
	study_free(&study);
}

TEST(a_good_chance_to_tackle_counts_only_in_front_of_him)
{
	struct study study;

	open_with_ball(&study, (struct vec){ 0, 0 });
	stage_place(&study.match, THEIR_FORWARD, (struct vec){ 1.3, 0 });
	stage_place(&study.match, THEIR_FORWARD + 1, (struct vec){ 1.3, 0.1 });
	stage_now(&study.match)->players[THEIR_FORWARD + 1].body = 0;
	stage_play(&study.match, 2);
	stage_now(&study.match)->players[THEIR_FORWARD].state |= STATE_TACKLE;
	stage_now(&study.match)->players[THEIR_FORWARD].tackles++;
	assert_near(value_of(&study, THEIR_FORWARD, TRAIT_TACKLES_TAKEN), 0.5, 0);
	assert_near(value_of(&study, THEIR_FORWARD, TRAIT_TACKLE_ODDS), 1 - pow(1.3 / 2, 6), 1e-6);
	assert_int_equal(tally_of(&study, THEIR_FORWARD + 1, TRAIT_TACKLES_TAKEN).cases, 0);
	study_free(&study);
}

TEST(a_keeper_is_frozen_only_if_he_stays_still_with_the_ball_near)
{
	struct study study;

	open_with_ball(&study, (struct vec){ -35, 0 });
	stage_place(&study.match, KEEPER, (struct vec){ -50, 0 });
	stage_place(&study.match, THEIR_KEEPER, (struct vec){ 50, 0 });
	stage_play(&study.match, 400);
	assert_true(value_of(&study, KEEPER, TRAIT_MISSING) > 0.2);
	assert_true(value_of(&study, THEIR_KEEPER, TRAIT_MISSING) < 0.05);
	study_free(&study);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(dash_power_and_top_speed_do_not_depend_on_the_player_type),
		cmocka_unit_test(a_place_is_taken_for_a_like_ball_and_from_either_end),
		cmocka_unit_test(a_ball_that_the_keeper_lets_go_is_no_bad_luck),
		cmocka_unit_test(an_open_goal_that_is_passed_up_is_no_bad_luck),
		cmocka_unit_test(a_good_chance_to_tackle_counts_only_in_front_of_him),
		cmocka_unit_test(a_keeper_is_frozen_only_if_he_stays_still_with_the_ball_near),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
