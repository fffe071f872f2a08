/* Tackles, fouls, cards, restarts and changes to the line-ups. */
#include "support/drama.h"

static const struct vec CENTRE = { 0, 0 };

static void stage_tackle(struct match *match, uint32_t state)
{
	stage_place(match, DEFENDER, (struct vec){ 1, 0 });
	stage_play(match, 1);
	stage_now(match)->players[DEFENDER].state |= state;
	stage_now(match)->players[DEFENDER].tackles++;
}

static struct match *open_restart(void **state, enum mode_kind kind, struct vec ball)
{
	struct match *match = drama_open(state, ball);

	stage_now(match)->mode = (struct mode){ kind, SIDE_LEFT };
	stage_play(match, 3);
	return match;
}

static void play_on_from(struct match *match, int first)
{
	for (int frame = first; frame < match->frames.count; frame++)
		match->frames.items[frame].mode = (struct mode){ MODE_PLAY_ON, SIDE_NONE };
}

DRAMA(a_tackle_counts_once_although_it_shows_for_ten_frames)
{
	struct match *match = drama_open(state, CENTRE);

	stage_tackle(match, STATE_TACKLE);
	stage_play(match, 1);
	stage_now(match)->players[DEFENDER].state |= STATE_TACKLE;
	const struct drama *drama = drama_analyse(state);

	drama_expect(drama, EVENT_TACKLE, DEFENDER, ENDED_WON);
	assert_int_equal(drama->events.list.count, 1);
}

DRAMA(a_tackle_can_miss)
{
	stage_tackle(drama_open(state, CENTRE), STATE_TACKLE_FAULT);
	const struct drama *drama = drama_analyse(state);

	drama_expect(drama, EVENT_TACKLE, DEFENDER, ENDED_MISSED);
	assert_int_equal(drama->stats.teams[SIDE_RIGHT].counts.tackles_failed, 1);
}

DRAMA(a_foul_has_an_offender_a_victim_and_a_card)
{
	struct match *match = drama_open(state, CENTRE);

	stage_kick(match, KICKER, (struct vec){ 0, 0.1 });
	stage_tackle(match, STATE_TACKLE | STATE_YELLOW_CARD);
	stage_now(match)->mode = (struct mode){ MODE_FOUL_CHARGE, SIDE_RIGHT };
	stage_play(match, 3);
	const struct drama *drama = drama_analyse(state);

	assert_int_equal(drama_expect(drama, EVENT_FOUL, DEFENDER, ENDED_NONE)->other, KICKER);
	drama_expect(drama, EVENT_TACKLE, DEFENDER, ENDED_FOUL);
	drama_expect(drama, EVENT_HOLD, KICKER, ENDED_STOPPAGE);
	drama_expect(drama, EVENT_CARD, DEFENDER, ENDED_YELLOW);
	assert_int_equal(drama->events.list.count, 4);
}

DRAMA(a_back_pass_is_the_keepers_offence)
{
	drama_call(drama_open(state, CENTRE), MODE_BACK_PASS, SIDE_RIGHT);

	assert_int_equal(
		drama_expect(drama_analyse(state), EVENT_FOUL, KEEPER, ENDED_NONE)->offence,
		MODE_BACK_PASS);
}

DRAMA(a_player_is_sent_off_replaced_or_disconnected)
{
	struct match *match = drama_open(state, CENTRE);

	stage_play(match, 1);
	stage_now(match)->players[KICKER].state = STATE_DISCARD | STATE_RED_CARD;
	stage_now(match)->players[KEEPER].type = 3;
	stage_now(match)->players[LAST_MAN].state = 0;
	stage_play(match, 2);
	const struct drama *drama = drama_analyse(state);

	drama_expect(drama, EVENT_CARD, KICKER, ENDED_RED);
	drama_expect(drama, EVENT_SUBSTITUTION, KEEPER, ENDED_NONE);
	drama_expect(drama, EVENT_DISCONNECT, LAST_MAN, ENDED_NONE);
	assert_int_equal(drama->events.list.count, 3);
	assert_int_equal(drama->stats.players[KICKER].frames_played, 1);
}

DRAMA(a_corner_leads_to_a_goal)
{
	struct match *match = open_restart(state, MODE_CORNER_KICK, (struct vec){ 51.5, 33 });

	stage_place(match, MATE, (struct vec){ 44.5, 8 });
	stage_pass(match, KICKER, (struct vec){ 45, 8 }, 13);
	stage_pass(match, MATE, (struct vec){ 52, 3 }, 4);
	play_on_from(match, 4);
	drama_call(match, MODE_GOAL, SIDE_LEFT);
	const struct drama *drama = drama_analyse(state);
	const struct team_stats *team = &drama->stats.teams[SIDE_LEFT];

	assert_int_equal(drama_expect(drama, EVENT_RESTART, KICKER, ENDED_GOAL)->frame, 4);
	assert_int_equal(drama_expect(drama, EVENT_PASS, KICKER, ENDED_COMPLETED)->set_play,
		SET_PLAY_CORNER);
	assert_int_equal(team->restarts[SET_PLAY_CORNER], 1);
	assert_int_equal(team->set_play_goals, 1);
}

DRAMA(a_short_corner_that_ends_in_offside_is_lost)
{
	struct match *match = open_restart(state, MODE_CORNER_KICK, (struct vec){ 51.5, 33 });

	stage_place(match, MATE, (struct vec){ 44.5, 28 });
	stage_pass(match, KICKER, (struct vec){ 45, 28 }, 6);
	stage_pass(match, MATE, (struct vec){ 50, 32 }, 5);
	play_on_from(match, 4);
	drama_call(match, MODE_OFFSIDE, SIDE_LEFT);
	const struct drama *drama = drama_analyse(state);

	drama_expect(drama, EVENT_PASS, KICKER, ENDED_COMPLETED);
	drama_expect(drama, EVENT_RESTART, KICKER, ENDED_LOST);
}

DRAMA(a_goal_kick_is_taken_before_play_is_on)
{
	struct match *match = open_restart(state, MODE_GOAL_KICK, (struct vec){ -47, 9 });

	stage_place(match, MATE, (struct vec){ -30, 9.5 });
	stage_pass(match, KICKER, (struct vec){ -30, 9 }, 8);
	stage_kick(match, MATE, (struct vec){ 0, 0.1 });
	play_on_from(match, 9);
	const struct drama *drama = drama_analyse(state);

	assert_int_equal(drama_expect(drama, EVENT_RESTART, KICKER, ENDED_KEPT)->frame, 4);
	assert_int_equal(drama_expect(drama, EVENT_PASS, KICKER, ENDED_COMPLETED)->frame, 4);
}

DRAMA(a_restart_that_is_never_taken_has_no_taker)
{
	drama_call(open_restart(state, MODE_KICK_IN, (struct vec){ 0, 34 }), MODE_TIME_OVER,
		SIDE_NONE);

	drama_expect(drama_analyse(state), EVENT_RESTART, NOBODY, ENDED_STOPPAGE);
}

DRAMA(the_kick_after_a_catch_is_no_set_play)
{
	struct match *match = drama_open(state, (struct vec){ 51.5, -32 });

	drama_call(match, MODE_FREE_KICK, SIDE_RIGHT);
	stage_now(match)->players[KEEPER].state |= STATE_CATCH;
	stage_play(match, 2);
	stage_kick(match, KEEPER, (struct vec){ -2.5, 0 });
	play_on_from(match, 4);
	const struct drama *drama = drama_analyse(state);

	assert_int_equal(drama_expect(drama, EVENT_RESTART, KEEPER, ENDED_UNFINISHED)->set_play,
		SET_PLAY_KEEPER_KICK);
	assert_int_equal(drama->stats.teams[SIDE_RIGHT].set_plays, 0);
}

DRAMA(a_red_card_leaves_the_tackle_and_names_the_offender)
{
	struct match *match = drama_open(state, CENTRE);

	stage_place(match, LAST_MAN, (struct vec){ 0, 0.6 });
	stage_tackle(match, 0);
	stage_now(match)->players[DEFENDER].state = STATE_DISCARD | STATE_RED_CARD;
	stage_now(match)->mode = (struct mode){ MODE_FOUL_CHARGE, SIDE_RIGHT };
	const struct drama *drama = drama_analyse(state);

	drama_expect(drama, EVENT_TACKLE, DEFENDER, ENDED_FOUL);
	drama_expect(drama, EVENT_FOUL, DEFENDER, ENDED_NONE);
	drama_expect(drama, EVENT_CARD, DEFENDER, ENDED_RED);
}

DRAMA(a_tackle_that_misses_the_ball_can_be_a_foul)
{
	struct match *match = drama_open(state, CENTRE);

	stage_tackle(match, STATE_TACKLE | STATE_TACKLE_FAULT);
	stage_now(match)->mode = (struct mode){ MODE_FOUL_CHARGE, SIDE_RIGHT };

	drama_expect(drama_analyse(state), EVENT_TACKLE, DEFENDER, ENDED_FOUL);
}

DRAMA(a_penalised_catch_is_a_foul_and_no_catch)
{
	struct match *match = drama_open(state, (struct vec){ 51.5, -32 });

	drama_call(match, MODE_CATCH_FAULT, SIDE_RIGHT);
	stage_now(match)->players[KEEPER].state |= STATE_CATCH;
	const struct drama *drama = drama_analyse(state);

	drama_expect(drama, EVENT_FOUL, KEEPER, ENDED_NONE);
	assert_int_equal(drama_count(drama, EVENT_CATCH), 0);
}

/* After a free kick, KICKER and MATE pass to and fro, the last waits, and he scores. */
static int set_play_goals_after(void **state, int passes, int wait)
{
	const struct vec spots[] = { { 40, -5 }, { 40, 5 } };
	const int players[] = { KICKER, MATE };
	struct match *match = open_restart(state, MODE_FREE_KICK, spots[0]);

	stage_place(match, MATE, (struct vec){ 39.5, 5 });
	for (int i = 0; i < passes; i++)
		stage_pass(match, players[i % 2], spots[(i + 1) % 2], 6);
	stage_kick(match, players[passes % 2], CENTRE);
	stage_play(match, wait);
	stage_pass(match, players[passes % 2], (struct vec){ 52, 0 }, 6);
	play_on_from(match, 4);
	drama_call(match, MODE_GOAL, SIDE_LEFT);
	const struct team_stats *team = &drama_analyse(state)->stats.teams[SIDE_LEFT];

	assert_int_equal(team->counts.passes.completed, passes);
	assert_int_equal(team->counts.scored, 1);
	return team->set_play_goals;
}

DRAMA(a_goal_after_three_quick_passes_is_from_the_set_play)
{
	assert_int_equal(set_play_goals_after(state, 3, 20), 1);
}

DRAMA(a_fourth_pass_ends_the_set_play)
{
	assert_int_equal(set_play_goals_after(state, 4, 1), 0);
}

DRAMA(fifty_cycles_end_the_set_play)
{
	assert_int_equal(set_play_goals_after(state, 1, 50), 0);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		BOTH_SIDES(a_tackle_counts_once_although_it_shows_for_ten_frames),
		BOTH_SIDES(a_tackle_can_miss),
		BOTH_SIDES(a_foul_has_an_offender_a_victim_and_a_card),
		BOTH_SIDES(a_back_pass_is_the_keepers_offence),
		BOTH_SIDES(a_player_is_sent_off_replaced_or_disconnected),
		BOTH_SIDES(a_corner_leads_to_a_goal),
		BOTH_SIDES(a_short_corner_that_ends_in_offside_is_lost),
		BOTH_SIDES(a_goal_kick_is_taken_before_play_is_on),
		BOTH_SIDES(a_restart_that_is_never_taken_has_no_taker),
		BOTH_SIDES(the_kick_after_a_catch_is_no_set_play),
		BOTH_SIDES(a_red_card_leaves_the_tackle_and_names_the_offender),
		BOTH_SIDES(a_tackle_that_misses_the_ball_can_be_a_foul),
		BOTH_SIDES(a_penalised_catch_is_a_foul_and_no_catch),
		BOTH_SIDES(a_goal_after_three_quick_passes_is_from_the_set_play),
		BOTH_SIDES(a_fourth_pass_ends_the_set_play),
		BOTH_SIDES(fifty_cycles_end_the_set_play),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
