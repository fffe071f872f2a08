#include "support/squad.h"
#include "support/test.h"

static const struct vec STILL = { 0, 0 };

/* The left team stands in its 4-3-3; `holder` has the ball far away. */
static void stage_shape(struct match *match, int holder)
{
	stage_open(match, (struct vec){ 10, 0 });
	squad_place(match, SIDE_LEFT, SQUAD_433);
	stage_place(match, RIGHT(9), (struct vec){ 10.7, 0 });
	if (holder != RIGHT(9))
		stage_place(match, holder, (struct vec){ 9.3, 0 });
	squad_take_ball(match, holder);
}

static void exchange(struct match *match, int one, int other, int frames)
{
	const struct player *players = stage_now(match)->players;

	squad_send(match, one, players[other].pos, frames);
	squad_send(match, other, players[one].pos, frames);
	stage_play(match, frames);
	stage_run(match, one, STILL);
	stage_run(match, other, STILL);
}

static void check_swap(const struct shape *shape, enum side left)
{
	const struct role_swap *swap = shape->role_swaps.items;

	assert_int_equal(shape->role_swaps.count, 1);
	assert_int_equal(swap->player, squad_index(left, LEFT(4)));
	assert_int_equal(swap->partner, squad_index(left, LEFT(7)));
	assert_in_range(swap->frame, 312, 317); /* they pass each other in frame 312 */
	assert_in_range(swap->cycles, 75, 85);
	assert_int_equal(shape->teams[left].role_swaps, 1);
	assert_int_equal(shape->players[swap->partner].role_swaps, 1);
	assert_near(shape->players[swap->player].own_role, 1 - 80.0 / 700, 0.02);
	assert_near(shape->players[squad_index(left, LEFT(5))].own_role, 1, 0);
	assert_string_equal(shape->teams[left].shape_names[PHASE_WITHOUT_BALL], "4-3-3");
	assert_null(shape->teams[left].shape_names[PHASE_WITH_BALL]);
	assert_string_equal(shape->players[swap->player].role, "SideBack");
}

TEST(every_method_sees_two_players_swap_roles)
{
	struct match match;

	stage_shape(&match, RIGHT(9));
	stage_play(&match, 300);
	exchange(&match, LEFT(4), LEFT(7), 20);
	stage_play(&match, 60);
	exchange(&match, LEFT(4), LEFT(7), 20);
	stage_play(&match, 298);
	squad_check(&match, ASSIGN_HUNGARIAN, check_swap);
	squad_check(&match, ASSIGN_NEAREST, check_swap);
	squad_check(&match, ASSIGN_PRIORITY, check_swap);
	match_free(&match);
}

static void check_no_swap(const struct shape *shape, enum side left)
{
	assert_int_equal(shape->teams[left].role_swaps, 0);
	assert_true(shape->players[squad_index(left, LEFT(2))].own_role < 1);
}

TEST(players_who_cross_and_turn_back_have_not_swapped)
{
	struct match match;

	stage_shape(&match, RIGHT(9));
	stage_play(&match, 300);
	exchange(&match, LEFT(2), LEFT(3), 14);
	exchange(&match, LEFT(2), LEFT(3), 14);
	squad_check(&match, ASSIGN_HUNGARIAN, check_no_swap);
	match_free(&match);
}

static void check_regain(const struct shape *shape, enum side left)
{
	const struct turnover *turnover = shape->turnovers.items;

	assert_int_equal(shape->turnovers.count, 1);
	assert_int_equal(turnover->side, left);
	assert_string_equal(turnover->outcome, "regained");
	assert_int_equal(turnover->in_place, 7);
	/* Number 10 is 20 m from a home that is 28 m from the ball, so he has 13.5 m to go. */
	assert_near(turnover->cycles, 1 + 13.5 / 0.5, 1.5);
	assert_near(turnover->fewest, 13.5 / 1.0, 1);
	assert_int_equal(turnover->collisions, 1);
	assert_near(shape->teams[left].regain_cycles, turnover->cycles, 0);
}

TEST(a_team_that_jogs_back_takes_twice_the_fewest_cycles)
{
	struct match match;

	stage_shape(&match, LEFT(11));
	squad_send(&match, LEFT(9), (struct vec){ 11, -21 }, 20);
	squad_send(&match, LEFT(10), (struct vec){ 11, 21 }, 20);
	stage_play(&match, 20);
	stage_run(&match, LEFT(9), STILL);
	stage_run(&match, LEFT(10), STILL);
	squad_take_ball(&match, RIGHT(9));
	stage_run(&match, LEFT(10), (struct vec){ -0.5, 0 });
	stage_play(&match, 5);
	stage_now(&match)->players[LEFT(10)].state |= STATE_PLAYER_COLLISION;
	stage_play(&match, 35);
	stage_run(&match, LEFT(10), STILL);
	squad_send(&match, LEFT(9), SQUAD_433[LEFT(9)], 20);
	squad_send(&match, LEFT(11), SQUAD_433[LEFT(11)], 20);
	stage_play(&match, 20);
	stage_run(&match, LEFT(9), STILL);
	stage_run(&match, LEFT(11), STILL);
	stage_play(&match, 1500);
	squad_check(&match, ASSIGN_HUNGARIAN, check_regain);
	match_free(&match);
}

static void check_no_turnover(const struct shape *shape, enum side left)
{
	assert_int_equal(shape->turnovers.count, 0);
	assert_true(isnan(shape->teams[left].shape_regained));
}

TEST(a_lone_touch_by_an_opponent_is_no_turnover)
{
	struct match match;

	stage_shape(&match, LEFT(11));
	stage_kick(&match, RIGHT(9), STILL);
	stage_play(&match, 5);
	squad_take_ball(&match, LEFT(11));
	squad_check(&match, ASSIGN_HUNGARIAN, check_no_turnover);
	match_free(&match);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_method_sees_two_players_swap_roles),
		cmocka_unit_test(players_who_cross_and_turn_back_have_not_swapped),
		cmocka_unit_test(a_team_that_jogs_back_takes_twice_the_fewest_cycles),
		cmocka_unit_test(a_lone_touch_by_an_opponent_is_no_turnover),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
