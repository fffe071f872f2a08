#include <string.h>

#include "log/log.h"
#include "math/random.h"
#include "predict/kinematic.h"
#include "replay/build.h"
#include "replay/scenes.h"
#include "support/exported.h"
#include "support/test.h"

static struct onetwo_model *model;

static void assert_same_answers(
	const struct fitted *fitted, const struct scene *scene, const struct onetwo_scene *exported)
{
	struct onetwo_prediction found;
	struct prediction wanted;
	struct ball_path path;
	int steps[ONETWO_PLAYERS];

	predict(&(struct predictor){ PREDICTOR_CALIBRATED, fitted }, scene, &wanted);
	kinematic_path(scene, &path);
	assert_true(onetwo_predict(model, exported, &found));
	assert_true(onetwo_soonest(model, exported, steps));
	assert_int_equal(found.player, wanted.player);
	assert_near(found.p_lost, wanted.p_lost, 1e-4);
	for (int i = 0; i < MATCH_PLAYERS; i++) {
		int soonest = kinematic_steps(scene, &path, i);

		assert_near(found.chances[i].p, wanted.chances[i].p, 1e-4);
		assert_int_equal(found.chances[i].steps, wanted.chances[i].steps);
		assert_near(found.chances[i].x, wanted.chances[i].point.x, 1e-3);
		assert_int_equal(steps[i], soonest == KINEMATIC_NEVER ? ONETWO_NEVER : soonest + 1);
	}
}

TEST(exported_flights_give_the_library_the_programs_answers)
{
	struct fitted fitted;
	struct match match;
	struct replay replay;
	struct error err;

	assert_true(fitted_load(NULL, &fitted, &err));
	assert_true(log_read(SAMPLE_GAME ".rcg.gz", NULL, &match));
	replay_build(&match, &replay);
	replay.flights.count = 300;
	struct onetwo_scene *scenes = exported_scenes(&replay);

	assert_non_null(scenes);
	for (int i = 0; i < replay.flights.count; i++) {
		const struct flight *flight = &replay.flights.items[i];
		struct scene scene;

		scene_from_frame(&replay, flight->frame, flight->player, &scene);
		assert_same_answers(&fitted, &scene, &scenes[i]);
	}
	free(scenes);
	replay_free(&replay);
	match_free(&match);
}

static struct onetwo_scene simple_pass(void)
{
	struct onetwo_scene scene;

	onetwo_scene_init(&scene);
	scene.ball_vx = 2;
	scene.kicker = 3;
	scene.players[5].present = scene.players[11].present = true;
	scene.players[5].x = 12;
	scene.players[11].x = 25;
	return scene;
}

TEST(an_impossible_scene_is_refused)
{
	struct onetwo_scene scenes[5];
	struct onetwo_prediction prediction;

	for (int i = 0; i < COUNT_OF(scenes); i++)
		scenes[i] = simple_pass();
	scenes[0].players[6].x = NAN; /* he is absent */
	scenes[1].players[5].x = NAN;
	scenes[2].kicker = ONETWO_PLAYERS;
	scenes[3].server.ball_decay = 1;
	scenes[4].players[5].type = (struct onetwo_player_type){ 0 };
	assert_true(onetwo_predict(model, &scenes[0], &prediction));
	for (int i = 1; i < COUNT_OF(scenes); i++)
		assert_false(onetwo_predict(model, &scenes[i], &prediction));
	assert_int_equal(prediction.player, 5);
}

static void spoil(struct random *random, double *numbers, size_t size)
{
	static const double ODD[] = { 0, -1, 1, 0.01, 0.99, 49, -999, 1e300, INFINITY, NAN };
	double odd = ODD[random_below(random, COUNT_OF(ODD))];

	memcpy((char *)numbers +
			sizeof odd * (size_t)random_below(random, (int)(size / sizeof odd)),
		&odd, sizeof odd);
}

TEST(any_scene_that_is_taken_gives_probabilities)
{
	struct random random = { 1 };
	int taken = 0;

	for (int trial = 0; trial < 5000; trial++) {
		struct onetwo_scene scene = simple_pass();
		struct onetwo_player *player = &scene.players[trial % 2 ? 5 : 11];
		struct onetwo_prediction prediction;
		double sum = 0;

		if (trial % 5 == 0)
			spoil(&random, &scene.ball_x, sizeof(double[4]));
		if (trial % 3 == 0)
			spoil(&random, &scene.server.ball_size,
				offsetof(struct onetwo_server, two_legs));
		if (trial % 7 < 3)
			spoil(&random, &player->type.player_speed_max, sizeof player->type);
		spoil(&random, &player->x, sizeof(double[9]));
		if (!onetwo_predict(model, &scene, &prediction))
			continue;
		for (int i = 0; i < ONETWO_PLAYERS; i++)
			sum += prediction.chances[i].p;
		assert_near(sum + prediction.p_nobody, 1, 1e-4);
		taken++;
	}
	assert_in_range(taken, 1000, 4000);
}

TEST(a_model_that_cannot_be_loaded_gives_the_reason)
{
	char message[200];

	assert_null(onetwo_model_load("/no/such.model", message, sizeof message));
	assert_string_equal(message, "/no/such.model: cannot open: No such file or directory");
	assert_null(onetwo_model_load(
		SAMPLE_LOGS "/formats/server19-v5.rcl.gz", message, sizeof message));
	assert_non_null(strstr(message, "line 1: not a model"));
	assert_null(onetwo_model_load("/dev/zero", message, sizeof message));
	assert_non_null(strstr(message, "larger than the limit"));
	assert_null(onetwo_model_load("/dev/null", NULL, 0));
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(exported_flights_give_the_library_the_programs_answers),
		cmocka_unit_test(an_impossible_scene_is_refused),
		cmocka_unit_test(any_scene_that_is_taken_gives_probabilities),
		cmocka_unit_test(a_model_that_cannot_be_loaded_gives_the_reason),
	};

	model = onetwo_model_load(NULL, NULL, 0);
	int failed = model ? cmocka_run_group_tests(tests, NULL, NULL) : 1;

	onetwo_model_free(model);
	return failed;
}
