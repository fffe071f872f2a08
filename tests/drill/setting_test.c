/* What a drill takes from a log. */
#include "drill/setting.h"

#include "base/memory.h"
#include "replay/build.h"
#include "support/stage.h"
#include "support/test.h"

enum { PASSER = 8, BACK = 13 };

static struct setting setting_at(struct match *match, int frame, bool turned)
{
	struct venue *venue = venue_of_match(match, turned);
	struct replay replay;

	replay_build(match, &replay);
	struct setting setting = *venue_add(venue, &replay, frame, turned);

	replay_free(&replay);
	venue_free(venue);
	return setting;
}

/* The left side passes in frame 1, and a back has the ball in reach in frame 6. */
static void stage_lost_pass(struct match *match)
{
	stage_open(match, (struct vec){ 0, 0 });
	match->name = memory_format("game");
	stage_place(match, PASSER, (struct vec){ -0.6, 0 });
	stage_place(match, BACK, (struct vec){ 10.6, 0 });
	stage_pass(match, PASSER, (struct vec){ 10, 0 }, 6);
}

TEST(the_attackers_are_those_who_have_the_ball_or_had_it_last)
{
	struct match match;

	stage_lost_pass(&match);
	assert_int_equal(setting_at(&match, 3, false).attacking, SIDE_LEFT);
	assert_int_equal(setting_at(&match, 6, false).attacking, SIDE_RIGHT);
	stage_kick(&match, BACK, (struct vec){ -0.1, 0 });
	stage_kick(&match, BACK, (struct vec){ 2, 1 });
	stage_now(&match)->players[PASSER].state |= STATE_KICK;
	assert_int_equal(setting_at(&match, 8, false).attacking, SIDE_LEFT);
	match_free(&match);
}

TEST(a_turned_moment_has_the_teams_at_the_other_ends_and_an_early_one_a_standing_start)
{
	struct match match;

	stage_lost_pass(&match);
	struct setting setting = setting_at(&match, 6, true);
	const struct player *back = &setting_moment(&setting)->players[BACK - TEAM_PLAYERS];

	assert_int_equal(setting.attacking, SIDE_LEFT);
	assert_near(setting_moment(&setting)->ball.x, -10, 1e-6);
	assert_near(back->pos.x, -10.6, 1e-6);
	assert_near(back->body, 0, 1e-4);
	assert_near(setting.frames[0].ball.x, 0, 0);
	assert_near(setting.frames[RUN_UP_FRAMES - 6].ball.x, 0, 0);
	assert_true(setting.frames[RUN_UP_FRAMES - 5].ball.x < -1);
	match_free(&match);
}

TEST(the_taker_of_a_restart_has_to_walk_up_to_the_ball)
{
	struct match match;

	stage_lost_pass(&match);
	match.frames.items[0].mode = (struct mode){ MODE_FREE_KICK, SIDE_LEFT };
	struct setting setting = setting_at(&match, 0, false);

	for (int i = 0; i <= RUN_UP_FRAMES; i++)
		assert_near(setting.frames[i].players[PASSER].pos.x, -3, 1e-6);
	assert_near(setting_moment(&setting)->players[BACK].pos.x, 10.6, 1e-6);
	match_free(&match);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_attackers_are_those_who_have_the_ball_or_had_it_last),
		cmocka_unit_test(
			a_turned_moment_has_the_teams_at_the_other_ends_and_an_early_one_a_standing_start),
		cmocka_unit_test(the_taker_of_a_restart_has_to_walk_up_to_the_ball),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
