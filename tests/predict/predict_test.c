#include "log/log.h"
#include "math/random.h"
#include "predict/kinematic.h"
#include "predict/race.h"
#include "predict/sprint.h"
#include "replay/build.h"
#include "replay/scenes.h"
#include "support/stage.h"
#include "support/test.h"

enum { KICKER = 5, RECEIVER = 8, DEFENDER = 14, GOALIE = 11 };

static const struct vec DEEP = { -35, 0 }; /* so that no receiver is offside */

static const double UNFOLLOWED =
	0.002; /* the share of a ball that the predictor may leave untold */

static struct fitted built_in;

struct pass {
	double speed, length;
	struct vec defender; /* from the ball: along the lane, and beside it */
	double body;         /* the defender's, in degrees */
};

static struct prediction predict_newest(struct match *match, enum predictor_kind kind)
{
	struct prediction prediction;
	struct replay replay;

	replay_build(match, &replay);
	predict_flight(&(struct predictor){ kind, &built_in }, &replay, ARRAY_LAST(&replay.flights),
		&prediction);
	replay_free(&replay);
	match_free(match);
	return prediction;
}

static void stage_lane(struct pass pass, struct vec ball, struct match *match)
{
	stage_open(match, ball);
	stage_place(match, KICKER, vec_add(ball, (struct vec){ -0.6, 0 }));
	stage_place(match, RECEIVER, vec_add(ball, (struct vec){ pass.length, 0 }));
	stage_place(match, DEFENDER, vec_add(ball, pass.defender));
	struct player *defender = &stage_now(match)->players[DEFENDER];

	defender->neck = defender->body - (float)pass.body;
	defender->body = (float)pass.body;
	stage_kick(match, KICKER, (struct vec){ pass.speed, 0 });
}

static struct prediction predict_pass(struct pass pass, enum predictor_kind kind)
{
	struct match match;

	stage_lane(pass, DEEP, &match);
	return predict_newest(&match, kind);
}

static struct pass random_pass(struct random *random)
{
	struct pass pass = { .speed = random_between(random, 1.6, 2.4),
		.length = random_between(random, 10, 22) };

	pass.defender.x = pass.length * random_between(random, 0.25, 0.7);
	pass.defender.y = random_between(random, 0, 7);
	pass.body = random_between(random, -180, -90);
	return pass;
}

TEST(every_predictor_knows_an_open_lane_from_a_closed_one)
{
	for (enum predictor_kind kind = 0; kind < PREDICTOR_KINDS; kind++) {
		struct prediction open =
			predict_pass((struct pass){ 2.2, 15, { 7, 15 }, -90 }, kind);
		struct prediction closed =
			predict_pass((struct pass){ 1.5, 20, { 9, 0.3 }, 180 }, kind);

		assert_int_equal(open.player, RECEIVER);
		assert_true(open.p_lost < 0.03);
		assert_in_range(open.chances[RECEIVER].steps, 5, 10);
		assert_int_equal(closed.player, DEFENDER);
		assert_true(closed.p_lost > 0.95);
	}
}

/* With no receiver: the ball crosses the goal line after the pass's length. */
static double lone_defenders_chance(struct pass pass)
{
	struct vec ball = { PITCH_HALF_LENGTH - pass.length, 15 };
	struct match match;

	stage_lane(pass, ball, &match);
	for (int frame = 0; frame < match.frames.count; frame++)
		match.frames.items[frame].players[RECEIVER].state = 0;
	return predict_newest(&match, PREDICTOR_CALIBRATED).chances[DEFENDER].p;
}

static double contested_defenders_chance(struct pass pass)
{
	return predict_pass(pass, PREDICTOR_CALIBRATED).chances[DEFENDER].p;
}

static double largest_gain_from_distance(double (*chance)(struct pass))
{
	struct random random = { 1 };
	double largest = 0;

	for (int trial = 0; trial < 1000; trial++) {
		struct pass near = random_pass(&random);
		struct pass far = near;

		far.defender.y += random_between(&random, 0.3, 3);
		largest = fmax(largest, chance(far) - chance(near));
	}
	return largest;
}

/*
 * The ball moves in jumps, and the server looks only at where it lands. So a faster ball may
 * really land at the feet of a defender who stands in its way; this one has to move.
 */
static double largest_gain_from_speed(double (*chance)(struct pass))
{
	struct random random = { 2 };
	double largest = 0;

	for (int trial = 0; trial < 1000; trial++) {
		struct pass slow = random_pass(&random);

		slow.defender.y += 2;
		struct pass fast = slow;

		fast.speed += random_between(&random, 0.3, 0.6);
		largest = fmax(largest, chance(fast) - chance(slow));
	}
	return largest;
}

TEST(a_defender_further_from_the_lane_never_has_a_better_chance)
{
	assert_near(largest_gain_from_distance(lone_defenders_chance), 0, UNFOLLOWED);
}

TEST(a_faster_ball_never_gives_the_defender_a_better_chance)
{
	assert_near(largest_gain_from_speed(lone_defenders_chance), 0, UNFOLLOWED);
}

/* He can miss a faster ball, cannot come to meet it, and hurries when he is pressed. */
TEST(a_receiver_bends_those_two_rules_only_slightly)
{
	assert_near(largest_gain_from_distance(contested_defenders_chance), 0, 0.05);
	assert_near(largest_gain_from_speed(contested_defenders_chance), 0, 0.05);
}

TEST(an_unreachable_ball_gets_no_taker)
{
	for (enum predictor_kind kind = 0; kind < PREDICTOR_KINDS; kind++) {
		struct match match;

		stage_open(&match, (struct vec){ -20, 25 });
		stage_place(&match, KICKER, (struct vec){ -20, 24.4 });
		stage_place(&match, RECEIVER, (struct vec){ -5, 20 });
		stage_place(&match, DEFENDER, (struct vec){ -32, 28 });
		stage_kick(&match, KICKER, (struct vec){ 0, 2.7 });
		struct prediction prediction = predict_newest(&match, kind);

		assert_int_equal(prediction.player, NOBODY);
		assert_near(prediction.p_lost, 0, 0);
		assert_true(prediction.p_nobody > 0.995);
	}
}

TEST(a_tackle_keeps_a_defender_out_of_the_race)
{
	for (enum predictor_kind kind = PREDICTOR_KINEMATIC; kind < PREDICTOR_KINDS; kind++) {
		struct match match;

		stage_lane((struct pass){ 2, 14, { 7, 0.5 }, 180 }, DEEP, &match);
		stage_now(&match)->players[DEFENDER].state |= STATE_TACKLE_FAULT;
		stage_now(&match)->players[DEFENDER].tackles++;
		assert_int_equal(predict_newest(&match, kind).player, RECEIVER);
	}
}

static int steps_under(
	const struct physics *physics, int player, struct vec ball, struct vec offset, float body)
{
	struct match match;
	struct replay replay;
	struct scene scene;
	struct ball_path path;

	stage_open(&match, ball);
	match.physics = *physics;
	stage_place(&match, player, vec_sub(ball, offset));
	stage_now(&match)->players[player].body = body;
	replay_build(&match, &replay);
	scene_from_frame(&replay, 0, KICKER, &scene);
	kinematic_path(&scene, &path);
	int steps = kinematic_steps(&scene, &path, player);
	replay_free(&replay);
	match_free(&match);
	return steps;
}

/* By hand: dashes from rest cover 0.6, 1.44, 2.376, 3.35, 4.34 m, and he reaches 1.085 m. */
static int steps_to_resting_ball(int player, struct vec ball, struct vec offset, float body)
{
	struct physics physics;

	physics_defaults(&physics);
	return steps_under(&physics, player, ball, offset, body);
}

static int steps_ahead(const struct physics *physics, double metres, float body)
{
	return steps_under(
		physics, DEFENDER, (struct vec){ 0, 0 }, (struct vec){ metres, 0 }, body);
}

/* A dash straight back covers 0.42 m, and one with negative power 0.6 m. */
TEST(negative_power_makes_a_full_dash_backwards)
{
	struct physics physics;

	physics_defaults(&physics);
	assert_int_equal(steps_ahead(&physics, 1.65, 180), 2);
	physics.min_dash_power = -100;
	assert_int_equal(steps_ahead(&physics, 1.65, 180), 1);
}

/* At 135 degrees a dash covers 0.33 m; a mix of the dashes at 90 and 180 degrees covers 0.22 m. */
TEST(dashes_keep_to_the_servers_directions)
{
	struct physics physics;

	physics_defaults(&physics);
	physics.dash_angle_step = 45;
	assert_int_equal(steps_ahead(&physics, 1.39, 135), 1);
	physics.dash_angle_step = 90;
	assert_int_equal(steps_ahead(&physics, 1.39, 135), 2);
}

/* The defender's first steps towards a ball at rest, `metres` along +x from him. */
static struct fine_reach reach_under(const struct physics *physics, double metres, float body)
{
	struct match match;
	struct replay replay;
	struct scene scene;
	struct ball_path path;
	struct chase chase;
	struct reach reaches[MATCH_PLAYERS];
	struct fine_reach fine;

	stage_open(&match, (struct vec){ 0, 0 });
	match.physics = *physics;
	stage_place(&match, DEFENDER, (struct vec){ -metres, 0 });
	stage_now(&match)->players[DEFENDER].body = body;
	replay_build(&match, &replay);
	scene_from_frame(&replay, 0, KICKER, &scene);
	kinematic_path(&scene, &path);
	reach_start(&scene, &path, scene.present, 0, &chase);
	assert_int_equal(reach_block(&chase, 0, reaches), 1U << DEFENDER);
	reach_finely(&chase, DEFENDER, 0, &reaches[DEFENDER], &fine);
	replay_free(&replay);
	match_free(&match);
	return fine;
}

/* Six steps gain 5.02 m if 22% of the first goes into the turn, and 4.45 m in slanting dashes. */
TEST(two_legs_turn_without_losing_a_step)
{
	struct physics physics;

	physics_defaults(&physics);
	assert_near(reach_under(&physics, 6, 25).utmost[6], 1.085 + 5.02 - 6, 0.02);
	physics.two_legs = false;
	assert_near(reach_under(&physics, 6, 25).utmost[6], 1.085 + 4.45 - 6, 0.02);
}

TEST(only_a_log_of_server_19_has_two_legs)
{
	struct match match;

	assert_true(log_read(SAMPLE_LOGS "/formats/server19-v5.rcg.gz", NULL, &match));
	assert_true(match.physics.two_legs);
	match_free(&match);
	assert_true(log_read(SAMPLE_LOGS "/formats/server18-json.rcg.gz", NULL, &match));
	assert_false(match.physics.two_legs);
	match_free(&match);
}

TEST(a_goalkeeper_cannot_catch_behind_his_back)
{
	struct vec ball = { 45, 0 };
	struct vec offset = { 1.25, 0 };
	struct physics physics;

	physics_defaults(&physics);
	assert_int_equal(steps_under(&physics, GOALIE, ball, offset, 105), 0);
	assert_int_equal(steps_under(&physics, GOALIE, ball, offset, 150), 1);
	physics.max_catch_angle = 180;
	assert_int_equal(steps_under(&physics, GOALIE, ball, offset, 150), 0);
}

static double tackle_cue(double exponent)
{
	struct match match;
	struct replay replay;
	struct scene scene;
	struct race race;
	struct cues cues;

	stage_open(&match, (struct vec){ 0, 0 });
	match.physics.tackle_exponent = exponent;
	stage_place(&match, DEFENDER, (struct vec){ 1.6, 0 });
	replay_build(&match, &replay);
	scene_from_frame(&replay, 0, KICKER, &scene);
	race_start(&scene, &race);
	assert_true(race_advance(&race));
	race_cues(&race, DEFENDER, &cues);
	replay_free(&replay);
	match_free(&match);
	return cues.value[CUE_TACKLE_STANDING_SUCCESS][0];
}

/* 1.6 m is 0.8 of a tackle's length. */
TEST(a_tackles_chance_follows_the_logs_exponent)
{
	assert_near(tackle_cue(6), 1 - pow(0.8, 6), 0.002);
	assert_near(tackle_cue(2), 1 - pow(0.8, 2), 0.002);
}

static int taker_after_tackle(uint32_t victims_state)
{
	struct match match;

	stage_open(&match, DEEP);
	stage_place(&match, KICKER, vec_add(DEEP, (struct vec){ -1.2, 0 }));
	stage_place(&match, DEFENDER, vec_add(DEEP, (struct vec){ 0, 0.9 }));
	stage_place(&match, DEFENDER + 1, vec_add(DEEP, (struct vec){ 4, -7 }));
	stage_kick(&match, KICKER, (struct vec){ 0.4, -0.4 });
	stage_now(&match)->players[KICKER].state ^= STATE_KICK | STATE_TACKLE;
	stage_now(&match)->players[KICKER].tackles++;
	stage_now(&match)->players[DEFENDER].state |= victims_state;
	return predict_newest(&match, PREDICTOR_KINEMATIC).player;
}

TEST(a_deliberate_foul_freezes_the_victim_and_not_the_tackler)
{
	assert_int_equal(taker_after_tackle(0), DEFENDER);
	assert_int_equal(taker_after_tackle(STATE_FOUL_CHARGED), KICKER);
}

TEST(kinematic_counts_dashes_turns_and_the_goalkeepers_hands)
{
	struct vec centre = { 0, 0 };

	assert_int_equal(steps_to_resting_ball(DEFENDER, centre, (struct vec){ 4.4, 0 }, 0), 4);
	assert_int_equal(steps_to_resting_ball(DEFENDER, centre, (struct vec){ 4.5, 0 }, 0), 5);
	assert_int_equal(steps_to_resting_ball(DEFENDER, centre, (struct vec){ 4.4, 0 }, 90), 5);
	assert_int_equal(steps_to_resting_ball(DEFENDER, centre, (struct vec){ 1.3, 0 }, 90), 1);
	assert_int_equal(steps_to_resting_ball(DEFENDER, centre, (struct vec){ 1.45, 0 }, 180), 1);
	assert_int_equal(
		steps_to_resting_ball(GOALIE, (struct vec){ 45, 0 }, (struct vec){ 1.25, 0 }, 0),
		0);
	assert_int_equal(
		steps_to_resting_ball(GOALIE, (struct vec){ 30, 0 }, (struct vec){ 1.25, 0 }, 0),
		1);
}

TEST(no_predictor_sees_a_later_frame)
{
	struct match whole;
	struct replay replay;

	assert_true(log_read(SAMPLE_GAME ".rcg.gz", NULL, &whole));
	replay_build(&whole, &replay);
	assert_true(replay.flights.count > 500);
	for (int n = 0; n < 500; n += 23) {
		const struct flight *flight = &replay.flights.items[n];
		struct match cut = whole;
		struct replay cut_replay;

		cut.frames.count = flight->frame + 1;
		replay_build(&cut, &cut_replay);
		for (enum predictor_kind kind = 0; kind < PREDICTOR_KINDS; kind++) {
			struct predictor predictor = { kind, &built_in };
			struct prediction before;
			struct prediction after;

			predict_flight(&predictor, &replay, flight, &before);
			predict_flight(
				&predictor, &cut_replay, ARRAY_LAST(&cut_replay.flights), &after);
			assert_int_equal(before.player, after.player);
			for (int i = 0; i < MATCH_PLAYERS; i++) {
				assert_near(after.chances[i].p, before.chances[i].p, 0);
				assert_int_equal(after.chances[i].steps, before.chances[i].steps);
			}
		}
		replay_free(&cut_replay);
	}
	replay_free(&replay);
	match_free(&whole);
}

static double steps_off(const struct replay *replay, const struct flight *flight, int age)
{
	struct prediction prediction;
	struct scene scene;

	scene_in_flight(replay, flight, age, &scene);
	predict(&(struct predictor){ PREDICTOR_CALIBRATED, &built_in }, &scene, &prediction);
	return abs(flight->frame + age + prediction.chances[flight->next_player].steps -
		flight->end_frame);
}

TEST(the_timing_gets_better_as_the_ball_rolls)
{
	struct match match;
	struct replay replay;
	double at_the_kick = 0, later = 0;

	assert_true(log_read(SAMPLE_GAME ".rcg.gz", NULL, &match));
	replay_build(&match, &replay);
	ARRAY_EACH (flight, &replay.flights)
		if (flight_is_scored(&replay, flight) && flight->end_frame - flight->frame > 4) {
			at_the_kick += steps_off(&replay, flight, 0);
			later += steps_off(&replay, flight, 4);
		}
	assert_true(later < 0.9 * at_the_kick);
	replay_free(&replay);
	match_free(&match);
}

static double longest_sprint(double server_capacity, float capacity)
{
	struct physics physics;
	struct actor player = { .type = physics.types,
		.stamina = 200,
		.effort = 1,
		.recovery = 1,
		.capacity = capacity };
	struct sprint sprint;

	physics_defaults(&physics);
	physics.stamina_capacity = server_capacity;
	sprint_measure(&physics, &player, 0, &sprint);
	return sprint.covered[SPRINT_DASHES];
}

TEST(a_sprinter_recovers_only_while_he_has_capacity)
{
	double fresh = longest_sprint(130600, 50000);

	assert_true(longest_sprint(130600, 0) < longest_sprint(130600, 200));
	assert_true(longest_sprint(130600, 200) < fresh);
	assert_near(longest_sprint(-1, -1), fresh, 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_predictor_knows_an_open_lane_from_a_closed_one),
		cmocka_unit_test(a_defender_further_from_the_lane_never_has_a_better_chance),
		cmocka_unit_test(a_faster_ball_never_gives_the_defender_a_better_chance),
		cmocka_unit_test(a_receiver_bends_those_two_rules_only_slightly),
		cmocka_unit_test(an_unreachable_ball_gets_no_taker),
		cmocka_unit_test(a_tackle_keeps_a_defender_out_of_the_race),
		cmocka_unit_test(kinematic_counts_dashes_turns_and_the_goalkeepers_hands),
		cmocka_unit_test(negative_power_makes_a_full_dash_backwards),
		cmocka_unit_test(dashes_keep_to_the_servers_directions),
		cmocka_unit_test(two_legs_turn_without_losing_a_step),
		cmocka_unit_test(only_a_log_of_server_19_has_two_legs),
		cmocka_unit_test(a_goalkeeper_cannot_catch_behind_his_back),
		cmocka_unit_test(a_tackles_chance_follows_the_logs_exponent),
		cmocka_unit_test(a_deliberate_foul_freezes_the_victim_and_not_the_tackler),
		cmocka_unit_test(the_timing_gets_better_as_the_ball_rolls),
		cmocka_unit_test(no_predictor_sees_a_later_frame),
		cmocka_unit_test(a_sprinter_recovers_only_while_he_has_capacity),
	};
	struct error err;

	return fitted_load(NULL, &built_in, &err) ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
}
