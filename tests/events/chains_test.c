/* Chains and set pieces, on the stage and in a whole game. */
#include "log/log.h"
#include "support/squad.h"
#include "support/study.h"
#include "support/test.h"

static void place(struct study *study, int player, double x, double y)
{
	stage_place(&study->match, player, (struct vec){ x, y });
}

static void open_stage(struct study *study, struct vec ball)
{
	study_init(study);
	stage_open(&study->match, ball);
	place(study, LEFT(6), ball.x - 0.6, ball.y);
	place(study, RIGHT(1), 51, 12);
	place(study, RIGHT(2), 20, -15);
}

static void call(struct match *match, enum mode_kind kind, enum side side)
{
	stage_now(match)->mode = (struct mode){ kind, side };
	if (kind == MODE_GOAL)
		match->teams[side].goals = ++stage_now(match)->goals[side];
}

TEST(a_goals_chain_names_the_through_ball_that_made_it)
{
	struct study study;
	struct match *match = &study.match;

	open_stage(&study, (struct vec){ 10, 10 });
	place(&study, LEFT(11), 18, 0);
	squad_take_ball(match, LEFT(6));
	squad_send(match, LEFT(11), (struct vec){ 39.5, 0 }, 24);
	stage_pass(match, LEFT(6), (struct vec){ 40, 0 }, 24);
	place(&study, LEFT(11), 39.5, 0);
	stage_pass(match, LEFT(11), (struct vec){ 53, 0 }, 6);
	call(match, MODE_GOAL, SIDE_LEFT);
	study_run(&study);
	const struct chain *chain = study.analysis.chains.list.items;

	assert_int_equal(study.analysis.chains.list.count, 1);
	assert_true(chain->goal);
	assert_string_equal(chain->end, "goal");
	assert_int_equal(chain->last_frame, match->frames.count - 1);
	assert_int_equal(chain->passes, 1);
	assert_int_equal(chain->shots, 1);
	assert_string_equal(chain->key.kind, "through_ball");
	assert_int_equal(chain->key.player, LEFT(6));
	assert_int_equal(chain->through.frame, chain->key.frame);
	assert_near(chain->key.to.x, 40, 0.01);
	assert_true(chain->max_threat > chain->key.gain && chain->key.gain > 0);
	study_free(&study);
}

TEST(a_goal_scored_by_a_tackle_on_a_defenders_kick_is_no_own_goal)
{
	struct study study;
	struct match *match = &study.match;

	open_stage(&study, (struct vec){ 45, 0 });
	place(&study, LEFT(6), 43.5, 0);
	place(&study, RIGHT(2), 45.6, 0);
	stage_kick(match, RIGHT(2), (struct vec){ 0, 0.1 });
	stage_kick(match, RIGHT(2), (struct vec){ 0, -0.1 });
	stage_kick(match, RIGHT(2), (struct vec){ 2.7, 0 });
	stage_now(match)->players[LEFT(6)].state |= STATE_TACKLE;
	stage_now(match)->players[LEFT(6)].tackles++;
	stage_play(match, 2);
	call(match, MODE_GOAL, SIDE_LEFT);
	study_run(&study);
	const struct chain *last = ARRAY_LAST(&study.analysis.chains.list);

	assert_string_equal(last[-1].end, "dispossessed");
	assert_string_equal(last->start, "win");
	assert_string_equal(last->end, "goal");
	assert_int_equal(last->shots, 1);
	study_free(&study);
}

TEST(an_own_goal_counts_for_the_side_that_never_had_the_ball)
{
	struct study study;

	open_stage(&study, (struct vec){ -45, 0 });
	squad_take_ball(&study.match, LEFT(6));
	stage_pass(&study.match, LEFT(6), (struct vec){ -53, 0 }, 6);
	call(&study.match, MODE_GOAL, SIDE_RIGHT);
	study_run(&study);
	const struct chain *chains = study.analysis.chains.list.items;

	assert_int_equal(study.analysis.chains.list.count, 2);
	assert_string_equal(chains[0].end, "own_goal");
	assert_false(chains[0].goal);
	assert_true(chains[1].goal && chains[1].side == SIDE_RIGHT);
	assert_int_equal(chains[1].frame, chains[0].last_frame + 1);
	study_free(&study);
}

TEST(a_possession_does_not_outlast_half_time)
{
	struct study study;

	open_stage(&study, (struct vec){ 0, 0 });
	squad_take_ball(&study.match, LEFT(6));
	stage_play(&study.match, 2);
	call(&study.match, MODE_KICK_OFF, SIDE_LEFT);
	study_run(&study);
	assert_int_equal(study.analysis.chains.list.count, 2);
	assert_string_equal(study.analysis.chains.list.items[0].end, "stoppage");
	assert_string_equal(study.analysis.chains.list.items[1].start, "kick_off");
	study_free(&study);
}

TEST(a_long_kick_in_that_is_cut_out_at_once_is_still_long)
{
	struct study study;
	struct match *match = &study.match;

	open_stage(&study, (struct vec){ 0, 33 });
	place(&study, RIGHT(7), 7.5, 33.5);
	place(&study, LEFT(9), 30, 31);
	call(match, MODE_KICK_IN, SIDE_LEFT);
	stage_play(match, 4);
	stage_kick(match, LEFT(6), (struct vec){ 2.6, 0 });
	call(match, MODE_PLAY_ON, SIDE_NONE);
	stage_play(match, 2);
	squad_take_ball(match, RIGHT(7));
	study_run(&study);
	const struct set_piece *piece = study.analysis.set_pieces.list.items;
	const struct chain *chain = study.analysis.chains.list.items;

	assert_int_equal(study.analysis.set_pieces.list.count, 1);
	assert_string_equal(piece->kind, "kick_in");
	assert_int_equal(piece->wait, 5);
	assert_true(piece->is_long);
	assert_int_equal(piece->restart.outcome, ENDED_LOST);
	assert_string_equal(chain->end, "intercepted");
	assert_true(chain->cost > chain->max_threat);
	assert_near(piece->cost, chain->cost, 1e-9);
	study_free(&study);
}

static void study_sample(struct study *study, bool turned)
{
	study_init(study);
	assert_true(log_read(SAMPLE_GAME ".rcg.gz", NULL, &study->match));
	if (turned)
		stage_turn_around(&study->match);
	study_run(study);
}

static void expect_twins(const struct chain *a, const struct chain *b)
{
	assert_int_equal(a->side, side_other(b->side));
	assert_int_equal(a->frame, b->frame);
	assert_int_equal(a->last_frame, b->last_frame);
	assert_string_equal(a->start, b->start);
	assert_string_equal(a->end, b->end);
	assert_int_equal(a->passes, b->passes);
	assert_int_equal(a->key.frame, b->key.frame);
	assert_near(fmax(a->max_threat, 0), fmax(b->max_threat, 0), 1e-5);
	assert_near(fmax(a->cost, 0), fmax(b->cost, 0), 1e-5);
}

TEST(a_whole_game_gives_the_same_from_either_end)
{
	struct study played, turned;

	study_sample(&played, false);
	study_sample(&turned, true);
	const struct analysis *a = &played.analysis, *b = &turned.analysis;

	assert_true(a->chains.list.count > 30 && a->set_pieces.list.count > 20);
	assert_int_equal(a->chains.list.count, b->chains.list.count);
	assert_int_equal(a->set_pieces.list.count, b->set_pieces.list.count);
	for (int i = 0; i < a->chains.list.count; i++) {
		expect_twins(&a->chains.list.items[i], &b->chains.list.items[i]);
		assert_true(!i ||
			a->chains.list.items[i].frame > a->chains.list.items[i - 1].last_frame);
	}
	for (int i = 0; i < a->set_pieces.list.count; i++) {
		const struct set_piece *one = &a->set_pieces.list.items[i],
				       *other = &b->set_pieces.list.items[i];

		assert_string_equal(one->kind, other->kind);
		assert_int_equal(one->is_long, other->is_long);
		assert_int_equal(one->restart.outcome, other->restart.outcome);
	}
	study_free(&played);
	study_free(&turned);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_goal_scored_by_a_tackle_on_a_defenders_kick_is_no_own_goal),
		cmocka_unit_test(a_goals_chain_names_the_through_ball_that_made_it),
		cmocka_unit_test(an_own_goal_counts_for_the_side_that_never_had_the_ball),
		cmocka_unit_test(a_possession_does_not_outlast_half_time),
		cmocka_unit_test(a_long_kick_in_that_is_cut_out_at_once_is_still_long),
		cmocka_unit_test(a_whole_game_gives_the_same_from_either_end),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
