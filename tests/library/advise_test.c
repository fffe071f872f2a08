/* Advice as an agent gets it: in hand-built scenes, and on what players of a real game knew. */
#include "game/motion.h"
#include "log/log.h"
#include "math/random.h"
#include "replay/build.h"
#include "support/exported.h"
#include "support/test.h"

enum { PASSER = 6, STRIKER = 10, BACK = 2, KEEPER = 11, LAST_MAN = 12, MARKER = 13 };

static struct onetwo_model *model;

static void place(struct onetwo_scene *scene, int player, double x, double y, int age)
{
	scene->players[player].present = true;
	scene->players[player].x = x;
	scene->players[player].y = y;
	scene->players[player].body = player < ONETWO_TEAM_PLAYERS ? 0 : 180;
	scene->players[player].age = scene->players[player].body_age = age;
}

/* He is hemmed in, and a striker stands free on the offside line. */
static struct onetwo_scene free_striker(void)
{
	struct onetwo_scene scene;

	onetwo_scene_init(&scene);
	scene.cycle = 1000;
	scene.kicker = PASSER;
	scene.ball_x = 15.5;
	scene.ball_y = 12;
	place(&scene, PASSER, 15, 12, 0);
	place(&scene, BACK, 0, 10, 2);
	place(&scene, STRIKER, 27, -2, 1);
	place(&scene, KEEPER, 51, 0, 1);
	place(&scene, LAST_MAN, 28, 20, 1);
	place(&scene, MARKER, 19.5, 15, 0);
	for (int i = MARKER + 1; i < ONETWO_PLAYERS; i++)
		place(&scene, i, 10 - i, 25, 3);
	return scene;
}

static struct onetwo_advice advised(const struct onetwo_scene *scene)
{
	struct onetwo_advice advice;

	assert_true(onetwo_advise(model, scene, &advice));
	return advice;
}

TEST(the_free_striker_gets_the_ball_unless_he_is_offside)
{
	struct onetwo_scene scene = free_striker();
	struct onetwo_advice advice = advised(&scene);

	assert_true(advice.follow);
	assert_int_equal(advice.options[0].receiver, STRIKER);
	assert_true(advice.options[0].p_first > 0.7);
	scene.players[STRIKER].x = 30;
	advice = advised(&scene);
	for (int i = 0; i < advice.count; i++)
		assert_int_not_equal(advice.options[i].receiver, STRIKER);
	scene.play = ONETWO_BALL_OUT;
	advice = advised(&scene);
	assert_int_equal(advice.options[0].receiver, STRIKER);
	for (int i = 0; i < advice.count; i++)
		assert_true(advice.options[i].choice != ONETWO_CARRY && !advice.options[i].sets_up);
}

TEST(there_is_no_advice_without_the_ball_nor_for_a_keeper_who_may_catch_it)
{
	struct onetwo_scene scene = free_striker();

	scene.ball_x += 1;
	assert_int_equal(advised(&scene).count, 0);
	assert_false(advised(&scene).follow);
	scene.ball_x = -48;
	place(&scene, PASSER, -48.5, 12, 0);
	place(&scene, BACK, -30, 5, 0);
	place(&scene, MARKER, -47, 15, 0);
	assert_true(advised(&scene).follow);
	scene.players[PASSER].goalie = true;
	assert_false(advised(&scene).follow);
}

static double chance_past_marker(int age)
{
	struct onetwo_scene scene = free_striker();
	struct onetwo_option option;

	place(&scene, STRIKER, 27, 12, 1);
	place(&scene, MARKER, 25, 19, age);
	assert_true(onetwo_rate(model, &scene, STRIKER, 2, 0, &option));
	return option.p;
}

TEST(an_opponent_who_was_seen_long_ago_may_be_nearer)
{
	assert_true(chance_past_marker(12) < chance_past_marker(0) - 0.01);
}

/* An opponent behind him, who has the ball in reach too. */
static void contest(struct onetwo_scene *scene)
{
	place(scene, MARKER, scene->ball_x - 0.4, scene->ball_y + 0.5, 0);
	scene->players[MARKER].body = -50;
}

TEST(a_contested_pass_seldom_arrives_but_need_not_lose_the_ball)
{
	struct onetwo_scene scene = free_striker();
	struct onetwo_option contested, hopeless;

	place(&scene, STRIKER, 27, 12, 1);
	contest(&scene);
	assert_true(onetwo_rate(model, &scene, STRIKER, 2, 0, &contested));
	assert_true(onetwo_rate(model, &scene, STRIKER, -1.5, 1.2, &hopeless));
	assert_true(contested.p < 0.15);
	assert_true(contested.value > hopeless.value + 0.03);
}

TEST(an_open_goal_is_shot_at_even_if_the_ball_is_contested)
{
	struct onetwo_scene scene = free_striker();

	scene.ball_x = 47.5;
	scene.ball_y = 0;
	place(&scene, PASSER, 47, 0, 0);
	place(&scene, KEEPER, 40, 15, 1);
	assert_int_equal(advised(&scene).options[0].choice, ONETWO_SHOT);
	assert_true(advised(&scene).options[0].p > 0.9 && advised(&scene).follow);
	contest(&scene);
	assert_int_equal(advised(&scene).options[0].choice, ONETWO_SHOT);
	assert_true(advised(&scene).options[0].p < 0.15 && advised(&scene).follow);
}

TEST(a_kick_is_rated_only_for_someone_who_could_take_it)
{
	struct onetwo_scene scene = free_striker();
	struct onetwo_option option;

	assert_false(onetwo_rate(model, &scene, MARKER, 2, 0, &option));
	assert_false(onetwo_rate(model, &scene, 4, 2, 0, &option));
	assert_false(onetwo_rate(model, &scene, 40, 2, 0, &option));
	assert_false(onetwo_rate(model, &scene, STRIKER, 0, 0, &option));
	assert_false(onetwo_rate(model, &scene, STRIKER, NAN, 1, &option));
	assert_true(onetwo_rate(model, &scene, STRIKER, 2, 1.5, &option));
	assert_true(option.p < 0.2);
}

/* The ball's next step by the server's rule, as physics has it. */
static struct vec step_after(const struct onetwo_scene *scene, const struct onetwo_option *option)
{
	const struct onetwo_player *own = &scene->players[scene->kicker];
	struct vec offset = { scene->ball_x - own->x, scene->ball_y - own->y };
	double gap = (vec_length(offset) - own->type.player_size - scene->server.ball_size) /
		own->type.kickable_margin;
	double rate = own->type.kick_power_rate *
		(1 - vec_angle_between(offset, vec_polar(1, own->body)) / 720 - fmax(gap, 0) / 4);

	return vec_add((struct vec){ scene->ball_vx, scene->ball_vy },
		vec_polar(option->kick_power * rate, own->body + option->kick_direction));
}

static void assert_playable(const struct onetwo_scene *scene, const struct onetwo_option *option)
{
	const struct onetwo_player *own = &scene->players[scene->kicker];
	struct vec ball = { scene->ball_x, scene->ball_y }, step = step_after(scene, option);

	assert_true(option->kick_power >= 0 && option->kick_power <= 100);
	assert_true(option->p >= 0 && option->p <= option->p_first && option->p_first <= 1);
	if (option->sets_up) {
		assert_true(vec_is_within(vec_add(ball, step),
			(struct vec){ own->x + own->vx, own->y + own->vy }, 1.1));
		return;
	}
	assert_near(vec_length(step), option->speed, 1e-6);
	assert_near(vec_angle_between(step, vec_sub((struct vec){ option->x, option->y }, ball)), 0,
		1e-3);
}

TEST(in_a_real_game_each_command_sends_the_ball_where_its_option_says)
{
	int choices[ONETWO_SHOT + 1] = { 0 }, set_ups = 0;
	struct match match;
	struct replay replay;

	assert_true(log_read(SAMPLE_GAME ".rcg.gz", NULL, &match));
	replay_build(&match, &replay);
	for (int i = 0; i < replay.touches.count; i += 12) {
		const struct touch *touch = &replay.touches.items[i];
		const struct onetwo_scene scene =
			exported_belief(&replay, touch->frame - 1, touch->player);
		const struct onetwo_advice advice = advised(&scene);

		for (int n = 0; n < advice.count; n++) {
			assert_playable(&scene, &advice.options[n]);
			assert_true(
				n == 0 || advice.options[n].value <= advice.options[n - 1].value);
			choices[advice.options[n].choice]++;
			set_ups += advice.options[n].sets_up;
		}
	}
	assert_true(
		choices[ONETWO_PASS] && choices[ONETWO_ONETWO] && choices[ONETWO_CARRY] && set_ups);
	replay_free(&replay);
	match_free(&match);
}

static struct onetwo_command step_of(const struct onetwo_scene *scene, double x, double y)
{
	struct onetwo_command command;

	assert_true(onetwo_run(model, scene, x, y, &command));
	return command;
}

TEST(the_runner_turns_runs_stays_onside_and_stops_when_the_ball_is_lost)
{
	struct onetwo_scene scene = free_striker();

	scene.ball_x = 26.5;
	scene.ball_y = -2;
	assert_int_equal(step_of(&scene, 35, 12).kind, ONETWO_DASH);
	assert_int_equal(step_of(&scene, 25, 2).kind, ONETWO_TURN);
	assert_near(step_of(&scene, 25, 2).argument, -45, 1e-6);
	scene.players[PASSER].x = 26.5;
	assert_int_equal(step_of(&scene, 35, 12).kind, ONETWO_TURN);
	scene.ball_x = 19;
	scene.ball_y = 15;
	assert_int_equal(step_of(&scene, 35, 12).kind, ONETWO_RUN_IS_OVER);
}

TEST(any_scene_that_is_taken_gives_finite_advice)
{
	static const double ODD[] = { 0, -1, 1, 0.01, 0.99, 15.5, 49, -999, 1e300, NAN };
	struct random random = { 1 };
	int taken = 0;

	for (int trial = 0; trial < 400; trial++) {
		struct onetwo_scene scene = free_striker();
		struct onetwo_player *player =
			&scene.players[(int[]){ PASSER, STRIKER, MARKER }[trial % 3]];
		double *const numbers[] = { &player->x, &player->vx, &player->body,
			&player->stamina, &player->effort, &player->type.player_decay,
			&player->type.kick_power_rate, &player->type.effort_max,
			&player->type.kickable_margin, &scene.ball_vx, &scene.server.ball_decay,
			&scene.server.ball_speed_max, &scene.server.tackle_dist,
			&scene.server.stamina_max, &scene.server.goal_width,
			&scene.server.half_time };
		struct onetwo_advice advice;

		*numbers[random_below(&random, COUNT_OF(numbers))] =
			ODD[random_below(&random, COUNT_OF(ODD))];
		if (!onetwo_advise(model, &scene, &advice))
			continue;
		for (int i = 0; i < advice.count; i++) {
			const struct onetwo_option *option = &advice.options[i];

			assert_true(option->p >= 0 && option->p <= 1 && fabs(option->value) <= 1);
			assert_true(isfinite(option->kick_power + option->kick_direction +
				option->x + option->run_x));
		}
		taken++;
	}
	assert_in_range(taken, 100, 350);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_free_striker_gets_the_ball_unless_he_is_offside),
		cmocka_unit_test(
			there_is_no_advice_without_the_ball_nor_for_a_keeper_who_may_catch_it),
		cmocka_unit_test(an_opponent_who_was_seen_long_ago_may_be_nearer),
		cmocka_unit_test(a_contested_pass_seldom_arrives_but_need_not_lose_the_ball),
		cmocka_unit_test(an_open_goal_is_shot_at_even_if_the_ball_is_contested),
		cmocka_unit_test(a_kick_is_rated_only_for_someone_who_could_take_it),
		cmocka_unit_test(in_a_real_game_each_command_sends_the_ball_where_its_option_says),
		cmocka_unit_test(
			the_runner_turns_runs_stays_onside_and_stops_when_the_ball_is_lost),
		cmocka_unit_test(any_scene_that_is_taken_gives_finite_advice),
	};

	model = onetwo_model_load(NULL, NULL, 0);
	int failed = model ? cmocka_run_group_tests(tests, NULL, NULL) : 1;

	onetwo_model_free(model);
	return failed;
}
