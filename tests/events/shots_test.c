/* Shots, goals and the shoot-out. */
#include "support/drama.h"

static const struct vec SPOT = { 40, 0 };

/* The ball is just short of the goal line in the newest frame. */
static void shoot(struct match *match, int player, double y)
{
	stage_pass(match, player, (struct vec){ 52, y }, 5);
}

static void stage_catch(struct match *match)
{
	drama_call(match, MODE_FREE_KICK, SIDE_RIGHT);
	stage_now(match)->players[KEEPER].state |= STATE_CATCH;
}

DRAMA(a_goal_has_a_shot_a_scorer_and_an_assist)
{
	struct match *match = drama_open(state, (struct vec){ 30, 10 });

	stage_place(match, MATE, (struct vec){ 39.6, 0 });
	stage_pass(match, KICKER, SPOT, 7);
	shoot(match, MATE, 3);
	drama_call(match, MODE_GOAL, SIDE_LEFT);
	stage_play(match, 5);
	const struct drama *drama = drama_analyse(state);
	const struct event *goal = drama_expect(drama, EVENT_GOAL, MATE, ENDED_SCORED);

	assert_int_equal(drama_count(drama, EVENT_GOAL), 1);
	assert_int_equal(goal->assist, KICKER);
	assert_int_equal(
		goal->first_frame, drama_expect(drama, EVENT_SHOT, MATE, ENDED_GOAL)->frame);
	assert_near(goal->start.x, SPOT.x, 1e-9);
	assert_int_equal(drama->stats.players[KICKER].counts.assists, 1);
	assert_int_equal(drama->stats.players[KICKER].counts.key_passes, 1);
	assert_int_equal(drama->stats.players[MATE].counts.scored, 1);
}

DRAMA(a_ball_walked_over_the_line_is_a_shot_too)
{
	struct match *match = drama_open(state, (struct vec){ 52, 0 });

	stage_kick(match, KICKER, (struct vec){ 0.4, 0 });
	drama_call(match, MODE_GOAL, SIDE_LEFT);

	assert_int_equal(
		drama_expect(drama_analyse(state), EVENT_SHOT, KICKER, ENDED_GOAL)->assist, NOBODY);
}

DRAMA(a_ball_driven_along_the_goal_line_to_a_team_mate_is_a_pass)
{
	struct match *match = drama_open(state, (struct vec){ 51.5, 17 });

	stage_place(match, MATE, (struct vec){ 51.6, 6 });
	stage_place(match, DEFENDER, (struct vec){ 51, 13 });
	stage_place(match, KEEPER, (struct vec){ 52, 7 });
	stage_pass(match, KICKER, (struct vec){ 52, 6 }, 5);
	stage_kick(match, MATE, (struct vec){ -0.1, 0 });
	const struct drama *drama = drama_analyse(state);

	drama_expect(drama, EVENT_PASS, KICKER, ENDED_COMPLETED);
	assert_int_equal(drama_count(drama, EVENT_SHOT), 0);
}

DRAMA(a_catch_saves_a_shot)
{
	struct match *match = drama_open(state, SPOT);

	stage_place(match, KEEPER, (struct vec){ 52, 2 });
	shoot(match, KICKER, 3);
	stage_catch(match);
	const struct drama *drama = drama_analyse(state);

	drama_expect(drama, EVENT_SHOT, KICKER, ENDED_SAVED);
	drama_expect(drama, EVENT_CATCH, KEEPER, ENDED_NONE);
	assert_int_equal(drama->stats.players[KEEPER].counts.saves, 1);
	assert_int_equal(drama->stats.teams[SIDE_LEFT].counts.shots_on_target, 1);
}

DRAMA(catching_a_wide_shot_is_no_save)
{
	struct match *match = drama_open(state, SPOT);

	shoot(match, KICKER, 7.6);
	stage_catch(match);

	drama_expect(drama_analyse(state), EVENT_SHOT, KICKER, ENDED_WIDE);
}

DRAMA(a_defender_blocks_a_shot)
{
	struct match *match = drama_open(state, SPOT);

	stage_place(match, DEFENDER, (struct vec){ 43, 0.5 });
	stage_kick(match, KICKER, (struct vec){ 2.8, 0 });
	stage_kick(match, DEFENDER, (struct vec){ 0, 0.1 });

	drama_expect(drama_analyse(state), EVENT_SHOT, KICKER, ENDED_BLOCKED);
}

DRAMA(a_near_miss_is_wide)
{
	struct match *match = drama_open(state, SPOT);

	shoot(match, KICKER, -8);
	drama_call(match, MODE_GOAL_KICK, SIDE_RIGHT);

	drama_expect(drama_analyse(state), EVENT_SHOT, KICKER, ENDED_WIDE);
}

DRAMA(a_rebound_from_the_post_is_neither_pass_nor_block)
{
	struct match *match = drama_open(state, SPOT);

	stage_place(match, MATE, (struct vec){ 45, 11 });
	shoot(match, KICKER, 6.8);
	stage_play(match, 1);
	stage_now(match)->ball.x = 51;
	stage_now(match)->ball_vel.x *= -1;
	stage_play(match, 3);
	stage_kick(match, MATE, (struct vec){ 0, 0.1 });

	drama_expect(drama_analyse(state), EVENT_SHOT, KICKER, ENDED_WIDE);
}

DRAMA(a_pass_towards_the_goal_is_no_shot)
{
	struct match *match = drama_open(state, (struct vec){ 28, 0 });

	stage_place(match, MATE, (struct vec){ 42, 0.5 });
	stage_pass(match, KICKER, (struct vec){ 42, 0 }, 6);
	stage_kick(match, MATE, (struct vec){ 0, 0.1 });

	drama_expect(drama_analyse(state), EVENT_PASS, KICKER, ENDED_COMPLETED);
}

DRAMA(an_open_goal_is_worth_more_than_a_guarded_one)
{
	struct match *match = drama_open(state, (struct vec){ 49, 14 });

	stage_place(match, KEEPER, (struct vec){ 51, 7 });
	stage_kick(match, KICKER, (struct vec){ 0.8, -2.7 });
	stage_play(match, 2);
	stage_catch(match);
	drama_call(match, MODE_PLAY_ON, SIDE_NONE);
	stage_now(match)->ball = (struct vec){ 47, -4 };
	stage_place(match, MATE, (struct vec){ 46.5, -4 });
	stage_kick(match, MATE, (struct vec){ 2.8, 0 });
	const struct player_stats *players = drama_analyse(state)->stats.players;

	assert_true(players[KICKER].counts.xg > 0 && players[KICKER].counts.xg < 0.5);
	assert_near(players[MATE].counts.xg, 0.95, 0.05);
}

DRAMA(a_deflected_shot_is_still_the_shooters_goal)
{
	struct match *match = drama_open(state, SPOT);

	stage_place(match, DEFENDER, (struct vec){ 51.5, 0.5 });
	shoot(match, KICKER, 0);
	stage_kick(match, DEFENDER, (struct vec){ 0.4, 0.3 });
	drama_call(match, MODE_GOAL, SIDE_LEFT);
	const struct drama *drama = drama_analyse(state);

	drama_expect(drama, EVENT_GOAL, KICKER, ENDED_SCORED);
	drama_expect(drama, EVENT_SHOT, KICKER, ENDED_GOAL);
}

DRAMA(an_own_goal_counts_for_the_other_side_without_a_shot)
{
	struct match *match = drama_open(state, SPOT);

	stage_place(match, DEFENDER, (struct vec){ 39.6, 0.4 });
	stage_kick(match, KICKER, (struct vec){ 0, 0.1 });
	shoot(match, DEFENDER, 0);
	drama_call(match, MODE_GOAL, SIDE_LEFT);
	const struct drama *drama = drama_analyse(state);
	const struct event *goal = drama_expect(drama, EVENT_GOAL, NOBODY, ENDED_OWN_GOAL);

	assert_int_equal(goal->side, SIDE_LEFT);
	assert_int_equal(goal->other, DEFENDER);
	assert_int_equal(drama_count(drama, EVENT_SHOT), 0);
	assert_int_equal(drama->stats.teams[SIDE_RIGHT].counts.own_goals, 1);
}

DRAMA(goals_before_the_log_and_in_a_gap_are_unseen)
{
	struct match *match = drama_open(state, SPOT);

	stage_now(match)->goals[SIDE_LEFT] = 2;
	shoot(match, KICKER, 0);
	drama_call(match, MODE_GOAL, SIDE_LEFT);
	stage_now(match)->after_gap = true;
	const struct drama *drama = drama_analyse(state);

	drama_expect(drama, EVENT_GOAL, NOBODY, ENDED_UNSEEN);
	assert_int_equal(drama_count(drama, EVENT_GOAL), 3);
	assert_int_equal(drama->stats.teams[SIDE_LEFT].counts.scored, 0);
}

DRAMA(in_training_a_shot_goes_in_without_a_score)
{
	struct match *match = drama_open(state, SPOT);

	shoot(match, KICKER, 3);
	stage_play(match, 2);
	stage_now(match)->ball = (struct vec){ 10, 0 };
	const struct drama *drama = drama_analyse(state);

	drama_expect(drama, EVENT_SHOT, KICKER, ENDED_GOAL);
	assert_int_equal(drama_count(drama, EVENT_GOAL), 0);
}

DRAMA(a_damaged_score_does_not_fill_the_memory)
{
	struct match *match = drama_open(state, SPOT);

	match->teams[SIDE_LEFT].goals = stage_now(match)->goals[SIDE_LEFT] = INT32_MAX;

	assert_int_equal(drama_count(drama_analyse(state), EVENT_GOAL), 1000);
}

DRAMA(a_shoot_out_has_attempts_and_nothing_else)
{
	struct match *match = drama_open(state, SPOT);

	stage_now(match)->mode = (struct mode){ MODE_PENALTY_TAKEN, SIDE_LEFT };
	shoot(match, KICKER, 0);
	drama_call(match, MODE_PENALTY_SCORE, SIDE_LEFT);
	stage_play(match, 3);
	const struct drama *drama = drama_analyse(state);

	drama_expect(drama, EVENT_SHOOT_OUT, KICKER, ENDED_SCORED);
	assert_int_equal(drama->events.list.count, 1);
	assert_true(isnan(drama->stats.teams[SIDE_LEFT].possession));
}

DRAMA(a_parry_saves_a_shot_and_the_rebound_is_a_new_one)
{
	struct match *match = drama_open(state, SPOT);

	stage_place(match, KEEPER, (struct vec){ 50.9, 0.5 });
	stage_place(match, MATE, (struct vec){ 46.8, 7.3 });
	stage_pass(match, KICKER, (struct vec){ 50, 0 }, 4);
	stage_kick(match, KEEPER, (struct vec){ -1, 2.5 });
	stage_now(match)->players[KEEPER].state ^= STATE_KICK | STATE_CATCH | STATE_CATCH_FAULT;
	stage_play(match, 2);
	stage_pass(match, MATE, (struct vec){ 52, 5 }, 2);
	drama_call(match, MODE_GOAL, SIDE_LEFT);
	const struct drama *drama = drama_analyse(state);

	assert_int_equal(drama_expect(drama, EVENT_SHOT, KICKER, ENDED_SAVED)->other, KEEPER);
	assert_int_equal(drama->replay.flights.items[0].outcome, OUTCOME_LOST);
	assert_int_equal(drama_count(drama, EVENT_SHOT), 2);
	assert_int_equal(drama_count(drama, EVENT_CATCH), 0);
}

/* As when he has taken one already: the referee's verdict comes with the kick. */
DRAMA(a_foul_in_a_shoot_out_is_the_takers_miss)
{
	struct match *match = drama_open(state, SPOT);

	stage_now(match)->mode = (struct mode){ MODE_PENALTY_MISS, SIDE_RIGHT };
	drama_call(match, MODE_PENALTY_MISS, SIDE_LEFT);
	drama_call(match, MODE_PENALTY_READY, SIDE_LEFT);
	drama_call(match, MODE_PENALTY_MISS, SIDE_LEFT);
	stage_now(match)->players[KICKER].state |= STATE_KICK;
	const struct drama *drama = drama_analyse(state);

	assert_int_equal(drama_count(drama, EVENT_SHOOT_OUT), 2);
	assert_int_equal(ARRAY_LAST(&drama->events.list)->player, KICKER);
}

DRAMA(a_miss_can_settle_a_shoot_out_without_a_mode_of_its_own)
{
	struct match *match = drama_open(state, SPOT);

	stage_now(match)->mode = (struct mode){ MODE_PENALTY_TAKEN, SIDE_LEFT };
	shoot(match, KICKER, 9);
	drama_call(match, MODE_TIME_OVER, SIDE_NONE);
	match->teams[SIDE_LEFT].penalties_missed = 1;

	drama_expect(drama_analyse(state), EVENT_SHOOT_OUT, KICKER, ENDED_MISSED);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		BOTH_SIDES(a_goal_has_a_shot_a_scorer_and_an_assist),
		BOTH_SIDES(a_ball_walked_over_the_line_is_a_shot_too),
		BOTH_SIDES(a_ball_driven_along_the_goal_line_to_a_team_mate_is_a_pass),
		BOTH_SIDES(a_catch_saves_a_shot),
		BOTH_SIDES(catching_a_wide_shot_is_no_save),
		BOTH_SIDES(a_defender_blocks_a_shot),
		BOTH_SIDES(a_near_miss_is_wide),
		BOTH_SIDES(a_rebound_from_the_post_is_neither_pass_nor_block),
		BOTH_SIDES(a_pass_towards_the_goal_is_no_shot),
		BOTH_SIDES(an_open_goal_is_worth_more_than_a_guarded_one),
		BOTH_SIDES(a_deflected_shot_is_still_the_shooters_goal),
		BOTH_SIDES(an_own_goal_counts_for_the_other_side_without_a_shot),
		BOTH_SIDES(goals_before_the_log_and_in_a_gap_are_unseen),
		BOTH_SIDES(in_training_a_shot_goes_in_without_a_score),
		BOTH_SIDES(a_damaged_score_does_not_fill_the_memory),
		BOTH_SIDES(a_shoot_out_has_attempts_and_nothing_else),
		BOTH_SIDES(a_parry_saves_a_shot_and_the_rebound_is_a_new_one),
		BOTH_SIDES(a_foul_in_a_shoot_out_is_the_takers_miss),
		BOTH_SIDES(a_miss_can_settle_a_shoot_out_without_a_mode_of_its_own),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
