#include "math/random.h"
#include "predict/arrival.h"
#include "predict/kinematic.h"
#include "replay/build.h"
#include "replay/scenes.h"
#include "shape/space.h"
#include "support/squad.h"
#include "support/test.h"

/* Both teams in a 4-3-3; the right team's 11 has the ball. */
static void stage_teams(struct match *match, struct vec ball)
{
	stage_open(match, ball);
	squad_place(match, SIDE_LEFT, SQUAD_433);
	squad_place(match, SIDE_RIGHT, SQUAD_433);
	stage_place(match, RIGHT(11), vec_add(ball, (struct vec){ 0.7, 0 }));
	squad_take_ball(match, RIGHT(11));
}

static void check_lines(const struct shape *shape, enum side left)
{
	const struct space *spaces = shape->teams[left].spaces;

	assert_near(spaces[THIRD_MIDDLE].line_height, 16.5, 1e-9);
	assert_near(spaces[THIRD_MIDDLE].line_gap, 14, 1e-9);
	assert_near(spaces[THIRD_MIDDLE].between_lines, 35.5 - 68.0 / 3, 1e-9);
	assert_int_equal(spaces[THIRD_MIDDLE].cycles, 100);
	assert_true(isnan(spaces[THIRD_OWN].line_height));
	assert_true(isnan(shape->teams[side_other(left)].spaces[THIRD_MIDDLE].line_height));
}

static void check_control(const struct shape *shape, enum side left)
{
	check_lines(shape, left);
	assert_near(shape->teams[left].spaces[THIRD_MIDDLE].control, 0.5, 0.03);
	assert_near(shape->teams[left].spaces[THIRD_MIDDLE].control_own_third, 1, 0);
	assert_near(shape->teams[side_other(left)].control_with_ball, 0.5, 0.03);
	for (int cell = 0; cell < CONTROL_CELLS; cell++) {
		double x = space_cell_place(cell).x;

		if (fabs(x) < 10)
			continue;
		assert_near(shape->control[left][cell][PHASE_WITHOUT_BALL], x < 0, 0);
		assert_near(shape->control[side_other(left)][cell][PHASE_WITH_BALL], x < 0, 0);
	}
}

TEST(each_team_controls_its_half_and_an_offside_player_nothing)
{
	struct match match;

	stage_teams(&match, (struct vec){ 7, 0 });
	stage_place(&match, RIGHT(6), (struct vec){ -48, 30 });
	squad_take_ball(&match, RIGHT(11));
	stage_play(&match, 100);
	squad_check(&match, ASSIGN_HUNGARIAN, check_control);
	match_free(&match);
}

static void check_height(const struct shape *shape, enum side left)
{
	assert_near(shape->teams[left].spaces[THIRD_MIDDLE].line_height, (16.5 + 26.5) / 2, 1e-9);
}

/* The team steps up by 10 m when the ball is at the far end of the middle third. */
TEST(the_line_does_not_depend_on_how_long_the_ball_was_where)
{
	for (int deep = 20; deep <= 400; deep += 380) {
		struct match match;

		stage_teams(&match, (struct vec){ -15, 0 });
		stage_play(&match, deep);
		stage_now(&match)->ball.x = 15;
		stage_place(&match, RIGHT(11), (struct vec){ 15.7, 0 });
		for (int i = LEFT(2); i <= LEFT(11); i++)
			stage_now(&match)->players[i].pos.x += 10;
		squad_take_ball(&match, RIGHT(11));
		stage_play(&match, 100);
		squad_check(&match, ASSIGN_HUNGARIAN, check_height);
		match_free(&match);
	}
}

static void check_pressure(const struct shape *shape, enum side left)
{
	const struct space *space = &shape->teams[left].spaces[THIRD_MIDDLE];

	assert_int_equal(space->receptions, 2);
	assert_int_equal(space->pressed, 1);
	assert_int_equal(shape->teams[side_other(left)].spaces[THIRD_MIDDLE].receptions, 0);
}

TEST(one_receiver_is_pressed_and_one_is_free)
{
	struct match match;

	stage_teams(&match, (struct vec){ 7, 0 });
	stage_place(&match, LEFT(10), (struct vec){ 9, -18.5 });
	stage_pass(&match, RIGHT(11), (struct vec){ 9.5, -21 }, 15);
	squad_take_ball(&match, RIGHT(10));
	stage_pass(&match, RIGHT(10), (struct vec){ 7.2, 0 }, 15);
	squad_take_ball(&match, RIGHT(11));
	squad_check(&match, ASSIGN_HUNGARIAN, check_pressure);
	match_free(&match);
}

static void check_winning_back(const struct shape *shape, enum side left)
{
	const struct team_shape *team = &shape->teams[left];

	assert_int_equal(team->spaces[THIRD_MIDDLE].losses, 3);
	assert_int_equal(team->spaces[THIRD_MIDDLE].won_back, 2);
	assert_near(team->win_back_cycles, 40, 0);
}

TEST(three_lost_balls_are_won_back_and_the_log_ends_on_a_fourth)
{
	static const int WAITS[] = { 10, 90, 40 };
	struct match match;

	stage_teams(&match, (struct vec){ 7, 0 });
	stage_place(&match, LEFT(11), (struct vec){ 6.3, 0 });
	squad_take_ball(&match, LEFT(11));
	for (int i = 0; i < COUNT_OF(WAITS); i++) {
		squad_take_ball(&match, RIGHT(11));
		stage_play(&match, WAITS[i] - 2);
		squad_take_ball(&match, LEFT(11));
	}
	squad_take_ball(&match, RIGHT(11));
	squad_check(&match, ASSIGN_HUNGARIAN, check_winning_back);
	match_free(&match);
}

TEST(arrival_is_within_a_step_of_the_kinematic_predictor)
{
	struct random random = { 0 };
	int same = 0;

	for (int trial = 0; trial < 500; trial++) {
		struct match match;
		struct replay replay;
		struct scene scene;
		struct ball_path path;
		struct places places = { 0 };
		float steps[ARRIVAL_PLACES];

		stage_open(&match, (struct vec){ 0, 0 });
		stage_place(&match, LEFT(5),
			(struct vec){ random_between(&random, -25, 25),
				random_between(&random, -25, 25) });
		struct player *player = &stage_now(&match)->players[LEFT(5)];

		player->body = (float)random_between(&random, -180, 180);
		player->vel = vec_polar(random_between(&random, 0, 0.4), player->body);
		replay_build(&match, &replay);
		scene_from_frame(&replay, 0, LEFT(5), &scene);
		kinematic_path(&scene, &path);
		arrival_soonest(&scene, 1U << LEFT(5), &places, steps);
		assert_near(ceilf(steps[0]), kinematic_steps(&scene, &path, LEFT(5)), 1);
		same += (int)ceilf(steps[0]) == kinematic_steps(&scene, &path, LEFT(5));
		replay_free(&replay);
		match_free(&match);
	}
	assert_in_range(same, 470, 500);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(each_team_controls_its_half_and_an_offside_player_nothing),
		cmocka_unit_test(the_line_does_not_depend_on_how_long_the_ball_was_where),
		cmocka_unit_test(one_receiver_is_pressed_and_one_is_free),
		cmocka_unit_test(three_lost_balls_are_won_back_and_the_log_ends_on_a_fourth),
		cmocka_unit_test(arrival_is_within_a_step_of_the_kinematic_predictor),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
