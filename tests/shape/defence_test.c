#include "support/squad.h"
#include "support/test.h"

static const struct vec STILL = { 0, 0 };
static const struct vec GOAL_SIDE = { -1.5, 0 };

/* The left team defends in its 4-3-3; the right team's 6 has the ball at `ball`. */
static void stage_defence(struct match *match, struct vec ball)
{
	stage_open(match, ball);
	squad_place(match, SIDE_LEFT, SQUAD_433);
	stage_place(match, RIGHT(6), vec_add(ball, (struct vec){ 0.7, 0 }));
	squad_take_ball(match, RIGHT(6));
}

/* Four forwards start at the four backs and keep changing places with their neighbours. */
static void stage_rotating_forwards(struct match *match, bool backs_follow)
{
	static const int PARTNER[] = { 2, 3, 0, 1 };

	stage_defence(match, (struct vec){ 10, 0 });
	for (int i = 0; i < 4; i++)
		stage_place(match, RIGHT(8 + i), vec_sub(SQUAD_433[LEFT(2 + i)], GOAL_SIDE));
	for (int round = 0; round < 6; round++) {
		stage_play(match, 20);
		for (int i = 0; i < 4; i++) {
			struct vec to = SQUAD_433[LEFT(2 + (round % 2 ? i : PARTNER[i]))];

			squad_send(match, RIGHT(8 + i), vec_sub(to, GOAL_SIDE), 20);
			if (backs_follow)
				squad_send(match, LEFT(2 + i), to, 20);
		}
		stage_play(match, 20);
		for (int i = 0; i < MATCH_PLAYERS; i++)
			stage_run(match, i, STILL);
	}
}

static void check_man_to_man(const struct shape *shape, enum side left)
{
	assert_string_equal(shape->teams[left].marking_scheme, "man_to_man");
	assert_near(shape->teams[left].pairs_kept, 1, 0);
	assert_true(shape->teams[left].men_followed > 1);
	assert_in_range(
		shape->pairings[squad_index(left, LEFT(2))][squad_index(left, RIGHT(8))].marked,
		235, 242);
	assert_null(shape->teams[side_other(left)].marking_scheme);
}

static void check_zonal(const struct shape *shape, enum side left)
{
	assert_string_equal(shape->teams[left].marking_scheme, "zonal");
	assert_near(shape->teams[left].pairs_kept, 0, 0);
}

TEST(backs_who_follow_play_man_to_man_and_backs_who_hand_over_play_zonal)
{
	struct match match;

	stage_rotating_forwards(&match, true);
	squad_check(&match, ASSIGN_HUNGARIAN, check_man_to_man);
	match_free(&match);
	stage_rotating_forwards(&match, false);
	squad_check(&match, ASSIGN_HUNGARIAN, check_zonal);
	match_free(&match);
}

static void check_never_tested(const struct shape *shape, enum side left)
{
	assert_true(isnan(shape->teams[left].pairs_kept));
	assert_string_equal(shape->teams[left].marking_scheme, "man_to_man");
}

static void check_paired_by_chance(const struct shape *shape, enum side left)
{
	assert_true(shape->teams[left].action_shares[ACTION_MARK] > 0.19);
	assert_string_equal(shape->teams[left].marking_scheme, "zonal");
}

/* Two forwards stand at two backs, and may sway 5 m to each side of them. */
static void stage_swaying_forwards(struct match *match, double pace)
{
	stage_defence(match, (struct vec){ 10, 0 });
	for (int i = 0; i < 2; i++)
		stage_place(match, RIGHT(8 + i), vec_sub(SQUAD_433[LEFT(4 + i)], GOAL_SIDE));
	squad_take_ball(match, RIGHT(6));
	for (int round = 0; round < 12; round++) {
		for (int i = 0; i < 2; i++) {
			struct vec step = { 0, (round + 1) % 4 < 2 ? pace : -pace };

			stage_run(match, RIGHT(8 + i), step);
			stage_run(match, LEFT(4 + i), step);
		}
		stage_play(match, 25);
	}
}

TEST(short_moves_show_man_marking_but_standing_side_by_side_does_not)
{
	struct match match;

	stage_swaying_forwards(&match, 0.2);
	squad_check(&match, ASSIGN_HUNGARIAN, check_never_tested);
	match_free(&match);
	stage_swaying_forwards(&match, 0);
	squad_check(&match, ASSIGN_HUNGARIAN, check_paired_by_chance);
	match_free(&match);
}

static void check_adjusted(const struct shape *shape, enum side left)
{
	const struct team_shape *team = &shape->teams[left];

	assert_near(team->spaces[THIRD_OWN].out_of_position, 0, 0);
	assert_near(team->spaces[THIRD_MIDDLE].out_of_position, 0.025, 0.005);
	assert_near(team->out_of_position_adjusted, 0.0125, 0.0025);
}

/* In midfield one player is away for a quarter of the time; before its goal the team is tidy. */
TEST(a_long_siege_does_not_make_a_team_look_tidier)
{
	for (int siege = 100; siege <= 1000; siege += 900) {
		struct match match;

		stage_defence(&match, (struct vec){ 10, 0 });
		stage_play(&match, 150);
		stage_place(&match, LEFT(4), (struct vec){ -50, -33 });
		squad_take_ball(&match, RIGHT(6));
		stage_play(&match, 50);
		stage_now(&match)->ball = (struct vec){ -45, 30 };
		stage_place(&match, RIGHT(6), (struct vec){ -44.3, 30 });
		squad_place(&match, SIDE_LEFT, SQUAD_433);
		squad_take_ball(&match, RIGHT(6));
		stage_play(&match, siege);
		squad_check(&match, ASSIGN_HUNGARIAN, check_adjusted);
		match_free(&match);
	}
}

static void check_actions(const struct shape *shape, enum side left)
{
	const struct player_shape *players = &shape->players[squad_index(left, LEFT(1))];

	assert_int_equal(players[LEFT(11)].action_cycles[ACTION_BLOCK], 218);
	assert_int_equal(players[LEFT(5)].action_cycles[ACTION_HOLD], 218);
	assert_int_equal(players[LEFT(1)].action_cycles[ACTION_HOLD], 0);
	assert_int_equal(players[LEFT(7)].action_cycles[ACTION_PRESS], 0);
	/* Number 10 comes within 15 m of the ball after 7 m; number 9 leaves his 4.2 m after 4 m.
	 */
	assert_int_equal(players[LEFT(10)].action_cycles[ACTION_PRESS], 10);
	assert_int_equal(players[LEFT(9)].action_cycles[ACTION_OUT_OF_POSITION], 12);
	assert_true(players[LEFT(2)].style_cycles[STYLE_GOAL] > 200);
	assert_true(players[LEFT(7)].style_cycles[STYLE_BALL] > 200);
	assert_true(players[LEFT(8)].style_cycles[STYLE_BISECTOR] > 200);
	assert_near(shape->teams[left].textbook_marking, 1.0 / 3, 0.01);
}

TEST(each_action_and_marking_style_is_told_apart)
{
	struct match match;

	stage_defence(&match, (struct vec){ -3, 0 });
	stage_place(&match, RIGHT(9), vec_add(SQUAD_433[LEFT(2)], (struct vec){ 1.5, -0.6 }));
	stage_place(&match, RIGHT(10), vec_add(SQUAD_433[LEFT(7)], (struct vec){ -1.2, -0.9 }));
	stage_place(&match, RIGHT(11), vec_add(SQUAD_433[LEFT(8)], (struct vec){ 0, 1.5 }));
	stage_play(&match, 200);
	stage_run(&match, LEFT(9), (struct vec){ 0, -1 });
	stage_run(&match, LEFT(10), (struct vec){ 0.28, -0.96 });
	stage_play(&match, 16);
	squad_check(&match, ASSIGN_HUNGARIAN, check_actions);
	match_free(&match);
}

static void check_lapses(const struct shape *shape, enum side left)
{
	const struct lapse *lapses = shape->lapses.items;
	int unmarked = squad_index(left, RIGHT(9));
	int back = squad_index(left, LEFT(2));

	assert_int_equal(shape->lapses.count, 2);
	assert_string_equal(lapses[0].kind, "left_free");
	assert_int_equal(lapses[0].opponent, unmarked);
	assert_int_equal(lapses[0].defender, back);
	assert_int_equal(lapses[0].cycles, 100);
	assert_string_equal(lapses[1].kind, "marked_twice");
	assert_int_equal(lapses[1].opponent, squad_index(left, RIGHT(10)));
	assert_int_equal(shape->pairings[back][unmarked].planned, 100);
	assert_int_equal(shape->pairings[back][unmarked].marked, 0);
	assert_true(shape->teams[left].marking_score < 0.5);
}

TEST(the_plan_shows_who_is_free_and_who_is_marked_twice)
{
	struct match match;

	stage_defence(&match, (struct vec){ -3, 0 });
	stage_place(&match, RIGHT(9), (struct vec){ -35.5, -1 });
	stage_place(&match, RIGHT(11), (struct vec){ -45, 0 }); /* offside, so no danger */
	stage_place(&match, RIGHT(10), (struct vec){ -22, 15 });
	stage_place(&match, LEFT(6), (struct vec){ -22, 17 });
	squad_take_ball(&match, RIGHT(6));
	stage_play(&match, 100);
	squad_check(&match, ASSIGN_HUNGARIAN, check_lapses);
	match_free(&match);
}

static void check_lost_runner(const struct shape *shape, enum side left)
{
	const struct lost_runner *lost = shape->lost_runners.items;

	assert_int_equal(shape->lost_runners.count, 1);
	assert_int_equal(lost->defender, squad_index(left, RIGHT(5)));
	assert_int_equal(lost->runner, squad_index(left, LEFT(7)));
	assert_near(lost->gap_at_give, 3, 0.01);
	assert_near(lost->gap_at_return, 7, 0.01);
	assert_int_equal(shape->players[lost->defender].runners_lost, 1);
	assert_int_equal(shape->teams[side_other(left)].runners_lost, 1);
	assert_int_equal(shape->teams[left].runners_lost, 0);
}

static void stage_one_two(struct match *match, struct vec defender, struct vec his_step)
{
	stage_open(match, (struct vec){ 0.5, 0 });
	stage_place(match, LEFT(7), (struct vec){ 0, 0 });
	stage_place(match, LEFT(9), (struct vec){ 6, 8.5 });
	stage_place(match, RIGHT(5), defender);
	stage_place(match, RIGHT(2), (struct vec){ 14, 0 });
	stage_play(match, 2);
	stage_pass(match, LEFT(7), (struct vec){ 6, 8 }, 5);
	stage_run(match, LEFT(7), (struct vec){ 1, 0 });
	stage_run(match, RIGHT(5), his_step);
	stage_pass(match, LEFT(9), (struct vec){ 10.5, 0 }, 10);
	stage_run(match, LEFT(7), STILL);
	stage_run(match, RIGHT(5), STILL);
	squad_take_ball(match, LEFT(7));
}

TEST(the_defender_at_the_passer_lost_him_not_the_one_near_the_return)
{
	struct match match;

	stage_one_two(&match, (struct vec){ 3, 0 }, STILL);
	squad_check(&match, ASSIGN_HUNGARIAN, check_lost_runner);
	match_free(&match);
}

static void check_no_blame(const struct shape *shape, enum side left)
{
	assert_int_equal(shape->lost_runners.count, 1);
	assert_int_equal(shape->lost_runners.items[0].defender, NOBODY);
	assert_int_equal(shape->teams[side_other(left)].runners_lost, 0);
}

TEST(neither_a_bystander_nor_a_defender_who_keeps_up_is_blamed)
{
	struct match match;

	stage_one_two(&match, (struct vec){ 0, -6 }, STILL);
	squad_check(&match, ASSIGN_HUNGARIAN, check_no_blame);
	match_free(&match);
	stage_one_two(&match, (struct vec){ 1, -3 }, (struct vec){ 1, 0 });
	squad_check(&match, ASSIGN_HUNGARIAN, check_no_blame);
	match_free(&match);
}

static void expect_duty(const struct shape *shape, int player, enum duty duty, int done)
{
	assert_int_equal(shape->players[player].duties_due[duty], 2);
	assert_int_equal(shape->players[player].duties_done[duty], done);
	assert_near(shape->teams[player_side(player)].duty_rates[duty], done / 2.0, 0);
}

static void check_chase(const struct shape *shape, enum side left)
{
	expect_duty(shape, squad_index(left, LEFT(4)), DUTY_CHASE, 1);
}

TEST(the_fastest_defender_chases_one_pass_and_watches_the_next)
{
	struct match match;

	stage_open(&match, (struct vec){ 0, -10 });
	stage_place(&match, RIGHT(7), (struct vec){ 0, -10.5 });
	stage_place(&match, RIGHT(8), (struct vec){ 0, 10.5 });
	stage_place(&match, LEFT(4), (struct vec){ -8, 0 });
	stage_place(&match, LEFT(5), (struct vec){ -13, 0 });
	stage_run(&match, LEFT(4), (struct vec){ 0.36, 0.27 });
	stage_pass(&match, RIGHT(7), (struct vec){ 0, 10 }, 15);
	squad_take_ball(&match, RIGHT(8));
	squad_send(&match, LEFT(4), (struct vec){ -6, -2 }, 15);
	stage_play(&match, 15);
	stage_run(&match, LEFT(4), STILL);
	stage_pass(&match, RIGHT(8), (struct vec){ 0, -10 }, 15);
	squad_take_ball(&match, RIGHT(7));
	squad_check(&match, ASSIGN_HUNGARIAN, check_chase);
	match_free(&match);
}

static void check_tackle(const struct shape *shape, enum side left)
{
	assert_int_equal(shape->players[squad_index(left, LEFT(4))].duties_due[DUTY_TACKLE], 1);
	assert_int_equal(shape->players[squad_index(left, LEFT(4))].duties_done[DUTY_TACKLE], 0);
	assert_int_equal(shape->players[squad_index(left, LEFT(5))].duties_done[DUTY_TACKLE], 1);
	assert_near(shape->teams[left].duty_rates[DUTY_TACKLE], 0.5, 0);
}

TEST(a_carrier_passes_one_defender_who_stands_and_one_who_tackles)
{
	struct match match;

	stage_open(&match, (struct vec){ -0.6, 0 });
	stage_place(&match, RIGHT(9), (struct vec){ 0, 0 });
	stage_place(&match, LEFT(4), (struct vec){ -4, 2 });
	stage_place(&match, LEFT(5), (struct vec){ -11, 2 });
	stage_run(&match, RIGHT(9), (struct vec){ -0.5, 0 });
	for (int step = 0; step < 30; step++) {
		struct player *tackler;

		stage_kick(&match, RIGHT(9), (struct vec){ -0.5, 0 });
		tackler = &stage_now(&match)->players[LEFT(5)];
		tackler->tackles = step >= 21;
		tackler->state |= step >= 21 ? STATE_TACKLE | STATE_TACKLE_FAULT : 0;
	}
	squad_check(&match, ASSIGN_HUNGARIAN, check_tackle);
	match_free(&match);
}

static void check_clearance(const struct shape *shape, enum side left)
{
	expect_duty(shape, squad_index(left, LEFT(2)), DUTY_CLEAR, 1);
}

TEST(a_back_in_his_box_dwells_on_the_ball_once_and_clears_once)
{
	struct match match;

	stage_open(&match, (struct vec){ -44, 0 });
	stage_place(&match, LEFT(2), (struct vec){ -44.6, 0 });
	stage_place(&match, RIGHT(9), (struct vec){ -44, 0.7 });
	squad_take_ball(&match, RIGHT(9));
	squad_take_ball(&match, LEFT(2));
	squad_take_ball(&match, RIGHT(9));
	stage_pass(&match, LEFT(2), (struct vec){ -15, -20 }, 30);
	squad_check(&match, ASSIGN_HUNGARIAN, check_clearance);
	match_free(&match);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(
			backs_who_follow_play_man_to_man_and_backs_who_hand_over_play_zonal),
		cmocka_unit_test(short_moves_show_man_marking_but_standing_side_by_side_does_not),
		cmocka_unit_test(a_long_siege_does_not_make_a_team_look_tidier),
		cmocka_unit_test(neither_a_bystander_nor_a_defender_who_keeps_up_is_blamed),
		cmocka_unit_test(each_action_and_marking_style_is_told_apart),
		cmocka_unit_test(the_plan_shows_who_is_free_and_who_is_marked_twice),
		cmocka_unit_test(the_defender_at_the_passer_lost_him_not_the_one_near_the_return),
		cmocka_unit_test(the_fastest_defender_chases_one_pass_and_watches_the_next),
		cmocka_unit_test(a_carrier_passes_one_defender_who_stands_and_one_who_tackles),
		cmocka_unit_test(a_back_in_his_box_dwells_on_the_ball_once_and_clears_once),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
