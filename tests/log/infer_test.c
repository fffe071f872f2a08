/* What is inferred for the binary generations, against logs that record it. */
#include <string.h>

#include "log/infer.h"
#include "log/log.h"
#include "support/stage.h"
#include "support/test.h"

/* In open play, in metres per cycle. */
static double mean_ball_error(const struct match *match, const struct match *logged)
{
	double sum = 0;
	int count = 0;

	for (int i = 0; i < match->frames.count; i++)
		if (frame_is_play_on(match_frame(logged, i))) {
			sum += vec_distance(
				match_frame(match, i)->ball_vel, match_frame(logged, i)->ball_vel);
			count++;
		}
	return sum / count;
}

TEST(velocities_are_close_to_the_logged_ones)
{
	struct match match, logged;

	assert_true(log_read(SAMPLE_LOGS "/formats/server19-v3.rcg.gz", NULL, &logged));
	assert_true(log_read(SAMPLE_LOGS "/formats/server19-v3.rcg.gz", NULL, &match));
	assert_false(infer_ball_vy(&match));
	ARRAY_EACH (frame, &match.frames)
		frame->ball_vel.y = frame->ball_vel.x;
	assert_true(infer_ball_vy(&match));
	assert_near(mean_ball_error(&match, &logged), 0, 0.002);
	ARRAY_EACH (frame, &match.frames) {
		frame->ball = (struct vec){ round(frame->ball.x * 16) / 16,
			round(frame->ball.y * 16) / 16 };
		frame->ball_vel = (struct vec){ 0, 0 };
	}
	infer_velocities(&match);
	assert_near(mean_ball_error(&match, &logged), 0, 0.05);
	match_free(&logged);
	match_free(&match);
}

static int tackles_in_frames_that_show_one(int frames, bool ball_is_struck_twice)
{
	struct match match;

	stage_open(&match, (struct vec){ 0, 0 });
	stage_place(&match, 4, (struct vec){ -1, 0 });
	stage_play(&match, frames + 2);
	for (int i = 1; i <= frames; i++)
		match.frames.items[i].players[4].state |= STATE_TACKLE;
	match.frames.items[2].ball.x = ball_is_struck_twice;
	infer_tackles(&match);
	int tackles = ARRAY_LAST(&match.frames)->players[4].tackles;

	match_free(&match);
	return tackles;
}

TEST(tackles_are_told_apart)
{
	assert_int_equal(tackles_in_frames_that_show_one(10, false), 1);
	assert_int_equal(tackles_in_frames_that_show_one(10, true), 1); /* by someone else */
	assert_int_equal(tackles_in_frames_that_show_one(20, false), 2);
	assert_int_equal(tackles_in_frames_that_show_one(2, true), 2);  /* two fouls */
	assert_int_equal(tackles_in_frames_that_show_one(11, true), 2); /* a foul, then a tackle */
}

TEST(the_play_modes_give_the_logged_shoot_out)
{
	struct match match;

	assert_true(log_read(SAMPLE_LOGS "/odd/shoot-out.rcg.gz", NULL, &match));
	memset(match.teams, 0, sizeof match.teams);
	infer_shoot_out(&match);
	assert_int_equal(match.teams[SIDE_LEFT].penalties_scored, 4);
	assert_int_equal(match.teams[SIDE_LEFT].penalties_missed, 3);
	assert_int_equal(match.teams[SIDE_RIGHT].penalties_scored, 5);
	match_free(&match);
}

TEST(the_deciding_kick_counts_without_a_mode_of_its_own)
{
	struct match match;

	assert_true(
		log_read(SAMPLE_LOGS "/../tests/faults/shoot-out-last-kick.rcg.gz", NULL, &match));
	memset(match.teams, 0, sizeof match.teams);
	infer_shoot_out(&match);
	assert_int_equal(match.teams[SIDE_LEFT].penalties_scored, 4);
	assert_int_equal(match.teams[SIDE_LEFT].penalties_missed, 3);
	assert_int_equal(match.teams[SIDE_RIGHT].penalties_scored, 5);
	match_free(&match);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(velocities_are_close_to_the_logged_ones),
		cmocka_unit_test(tackles_are_told_apart),
		cmocka_unit_test(the_deciding_kick_counts_without_a_mode_of_its_own),
		cmocka_unit_test(the_play_modes_give_the_logged_shoot_out),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
