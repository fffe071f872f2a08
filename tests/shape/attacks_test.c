#include "support/squad.h"
#include "support/test.h"

/* The left team wins the ball at x = -10, waits, and passes to a team-mate at `target`. */
static void stage_attack(struct match *match, int wait, struct vec target, int receiver)
{
	stage_open(match, (struct vec){ -10, target.y });
	stage_place(match, RIGHT(9), (struct vec){ -10, target.y + 0.7 });
	stage_place(match, LEFT(6), (struct vec){ -10.6, target.y });
	stage_place(match, receiver, vec_add(target, (struct vec){ 0, 0.6 }));
	stage_place(match, RIGHT(1), (struct vec){ 51, 12 });
	stage_place(match, RIGHT(2), (struct vec){ 45, -15 });
	squad_take_ball(match, RIGHT(9));
	squad_take_ball(match, LEFT(6));
	stage_play(match, wait);
	stage_pass(match, LEFT(6), target, 25);
	squad_take_ball(match, receiver);
}

static void expect_attack(const struct shape *shape, enum side side, enum attack_type type,
	const char *name, const char *outcome)
{
	const struct attack *attack = shape->attacks.items;

	assert_int_equal(shape->attacks.count, 1);
	assert_int_equal(attack->side, side);
	assert_string_equal(attack->type, name);
	assert_string_equal(attack->origin, "win");
	assert_string_equal(attack->outcome, outcome);
	assert_int_equal(attack->passes, 1);
	assert_near(pitch_view(side, attack->entry).x, PITCH_FINAL_THIRD_X + 0.75, 0.75);
	assert_int_equal(shape->teams[side].attacks_by_type[type], 1);
	assert_int_equal(shape->teams[side_other(side)].attacks, 0);
}

static void check_counter(const struct shape *shape, enum side left)
{
	expect_attack(shape, left, ATTACK_COUNTER, "counter", "goal");
	assert_int_equal(shape->attacks.items->shots, 1);
	assert_int_equal(shape->teams[left].attacks_with_goal, 1);
}

TEST(a_quick_attack_from_the_own_half_is_a_counter)
{
	struct match match;

	stage_attack(&match, 0, (struct vec){ 28, 0 }, LEFT(11));
	stage_pass(&match, LEFT(11), (struct vec){ 53, 0 }, 12);
	stage_now(&match)->mode = (struct mode){ MODE_GOAL, SIDE_LEFT };
	stage_now(&match)->goals[SIDE_LEFT] = match.teams[SIDE_LEFT].goals = 1;
	squad_check(&match, ASSIGN_HUNGARIAN, check_counter);
	match_free(&match);
}

static void check_wing(const struct shape *shape, enum side left)
{
	expect_attack(shape, left, ATTACK_WING, "wing", "lost");
}

TEST(a_slow_attack_down_the_side_is_a_wing_attack)
{
	struct match match;

	stage_attack(&match, 60, (struct vec){ 24, -27 }, LEFT(9));
	stage_place(&match, RIGHT(5), (struct vec){ 24.7, -27 });
	squad_take_ball(&match, RIGHT(5));
	squad_check(&match, ASSIGN_HUNGARIAN, check_wing);
	match_free(&match);
}

static void check_central(const struct shape *shape, enum side left)
{
	expect_attack(shape, left, ATTACK_CENTRAL, "central", "unfinished");
}

TEST(a_slow_attack_through_the_middle_is_central)
{
	struct match match;

	stage_attack(&match, 60, (struct vec){ 24, 5 }, LEFT(11));
	squad_check(&match, ASSIGN_HUNGARIAN, check_central);
	match_free(&match);
}

static void check_none(const struct shape *shape, enum side left)
{
	assert_int_equal(shape->teams[left].attacks, 0);
}

TEST(a_long_ball_to_an_opponent_is_no_attack)
{
	struct match match;

	stage_attack(&match, 0, (struct vec){ 24, 5 }, RIGHT(3));
	squad_check(&match, ASSIGN_HUNGARIAN, check_none);
	match_free(&match);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_quick_attack_from_the_own_half_is_a_counter),
		cmocka_unit_test(a_slow_attack_down_the_side_is_a_wing_attack),
		cmocka_unit_test(a_slow_attack_through_the_middle_is_central),
		cmocka_unit_test(a_long_ball_to_an_opponent_is_no_attack),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
