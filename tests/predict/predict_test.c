#include "log/log.h"
#include "math/random.h"
#include "predict/kinematic.h"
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

/* By hand: dashes from rest cover 0.6, 1.44, 2.376, 3.35, 4.34 m, and he reaches 1.085 m. */
static int steps_to_resting_ball(int player, struct vec ball, struct vec offset, float body)
{
	struct match match;
	struct replay replay;
	struct scene scene;
	struct ball_path path;

	stage_open(&match, ball);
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

TEST(threat_rises_towards_the_goal_and_the_centre)
{
	const struct threat *threat = &built_in.threat;

	for (int x = -50; x < 50; x += 5)
		assert_true(threat_at(threat, (struct vec){ x + 5, 0 }) >
			threat_at(threat, (struct vec){ x, 0 }));
	assert_true(threat_at(threat, (struct vec){ 45, 0 }) >
		threat_at(threat, (struct vec){ 45, 25 }));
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
		cmocka_unit_test(no_predictor_sees_a_later_frame),
		cmocka_unit_test(threat_rises_towards_the_goal_and_the_centre),
	};
	struct error err;

	return fitted_load(NULL, &built_in, &err) ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
}
