/* Decisions: in hand-built scenes, and over a whole real game. */
#include "choices/intention.h"
#include "log/log.h"
#include "replay/frame_threat.h"
#include "search/moves.h"
#include "support/stage.h"
#include "support/study.h"
#include "support/test.h"

enum { STRIKER = 7, PASSER = 8, MATE = 9, KEEPER = 11, BACK = 12, DEFENDER = 14 };

static struct vec at(double x, double y)
{
	return (struct vec){ x, y };
}

static void open_game(struct study *study)
{
	study_init(study);
	assert_true(log_read(SAMPLE_GAME ".rcg.gz", NULL, &study->match));
	study_run(study);
}

/* A team-mate is behind him, and a far full-back sets the offside line. */
static void open_scene(struct study *study, struct vec ball)
{
	study_init(study);
	stage_open(&study->match, ball);
	stage_place(&study->match, PASSER, vec_sub(ball, at(0.5, 0)));
	stage_place(&study->match, MATE, vec_sub(ball, at(12, 3)));
	stage_place(&study->match, BACK, at(50, -33));
	stage_place(&study->match, KEEPER, at(51, 0));
}

/* Frees the study. */
static struct decision first_decision(struct study *study)
{
	study_run(study);
	assert_true(study->analysis.decisions.list.count > 0);
	struct decision decision = study->analysis.decisions.list.items[0];

	study_free(study);
	return decision;
}

static struct decision pass_back(struct study *study)
{
	stage_pass(&study->match, PASSER, stage_now(&study->match)->players[MATE].pos, 7);
	stage_kick(&study->match, MATE, at(0, 0));
	return first_decision(study);
}

TEST(a_pass_back_is_worse_than_one_to_a_free_striker)
{
	struct study study;

	open_scene(&study, at(10, 0));
	stage_place(&study.match, STRIKER, at(26, 8));
	stage_place(&study.match, DEFENDER, at(14, -3));
	struct decision decision = pass_back(&study);

	assert_int_equal(decision.did.kind, PLAN_PASS);
	assert_int_equal(plan_receiver(&decision.did), MATE);
	assert_true(decision.did.p_success > 0.9);
	assert_int_equal(plan_receiver(&decision.best), STRIKER);
	assert_true(decision.best.value > decision.did.value);
}

TEST(an_offside_striker_is_no_choice)
{
	struct study study;

	open_scene(&study, at(10, 0));
	stage_place(&study.match, STRIKER, at(26, 8));
	stage_place(&study.match, BACK, at(20, -33));
	struct decision decision = pass_back(&study);

	assert_int_not_equal(plan_receiver(&decision.best), STRIKER);
}

TEST(in_open_space_he_could_have_run_with_it)
{
	struct study study;

	open_scene(&study, at(27, 0));
	assert_int_equal(pass_back(&study).best.kind, PLAN_CARRY);
}

TEST(before_an_empty_goal_he_should_shoot)
{
	for (int shoots = 0; shoots < 2; shoots++) {
		struct study study;

		open_scene(&study, at(44, 2));
		stage_place(&study.match, KEEPER, at(45, -15));
		if (shoots)
			stage_kick(&study.match, PASSER, at(2.6, 0));
		struct decision decision = shoots ? first_decision(&study) : pass_back(&study);

		assert_int_equal(decision.best.kind, PLAN_SHOT);
		assert_int_equal(decision.did.kind, shoots ? PLAN_SHOT : PLAN_PASS);
	}
}

TEST(a_shot_is_offered_where_the_keeper_cannot_get_to)
{
	struct study study;

	open_scene(&study, at(38.5, -15));
	stage_place(&study.match, KEEPER, at(50.5, -9));
	struct plan best = pass_back(&study).best;

	assert_int_equal(best.kind, PLAN_SHOT);
	assert_true(best.legs[0].to.y > 3);
	open_scene(&study, at(38.5, -15));
	stage_place(&study.match, KEEPER, at(50, -4));
	assert_int_not_equal(pass_back(&study).best.kind, PLAN_SHOT);
}

TEST(a_through_ball_is_not_offered_to_the_player_who_played_it)
{
	struct study study;

	open_scene(&study, at(0, 0));
	stage_place(&study.match, STRIKER, at(18, 6));
	stage_pass(&study.match, PASSER, at(30, 10), 19);
	struct decision decision = first_decision(&study);
	struct vec end = decision.best.legs[0].to;

	assert_int_equal(plan_receiver(&decision.did), STRIKER);
	assert_true(decision.best.value == decision.did.value ||
		vec_angle_between(end, at(30, 10)) > 10);
}

TEST(a_pass_through_an_opponent_is_poor_even_if_it_arrives)
{
	struct study study;

	open_scene(&study, at(10, 0));
	stage_place(&study.match, DEFENDER, at(2, -1.7));
	struct decision decision = pass_back(&study);

	assert_int_equal(decision.outcome, ENDED_COMPLETED);
	assert_true(decision.did.p_success < 0.5);
	assert_int_equal(decision.did.legs[0].spoiler, DEFENDER);
}

TEST(threat_falls_with_each_defender_in_the_way)
{
	struct study study;
	double before = 1;

	open_scene(&study, at(35, 0));
	for (int defender = DEFENDER; defender < DEFENDER + 4; defender++) {
		stage_place(&study.match, defender, at(38 + 2 * (defender - DEFENDER), 0));
		study_run(&study);
		double threat =
			threat_in_frame(&study.analysis.replay, &study.fitted, 0, SIDE_LEFT);

		assert_true(threat < before);
		before = threat;
	}
	stage_place(&study.match, KEEPER, at(51, 6));
	assert_true(threat_in_frame(&study.analysis.replay, &study.fitted, 0, SIDE_LEFT) > before);
	study_free(&study);
}

/* What he meant may be read from what followed. Given that, nothing else may be. */
TEST(cutting_the_log_after_the_kick_changes_no_value)
{
	enum { EVERY = 53 };
	struct study whole, cut;
	int rows = 0, alike = 0;

	open_game(&whole);
	open_game(&cut);
	for (int i = 0; i < whole.analysis.decisions.list.count; i += EVERY, rows++) {
		const struct decision *decision = &whole.analysis.decisions.list.items[i];

		cut.match.frames.count = decision->frame + 2;
		study_run(&cut);
		const struct decision *last = ARRAY_LAST(&cut.analysis.decisions.list);

		last -= last->player != decision->player; /* two kicked at once */
		assert_int_equal(last->frame, decision->frame);
		assert_near(last->threat, decision->threat, 0);
		if (last->did.kind != decision->did.kind ||
			plan_receiver(&last->did) != plan_receiver(&decision->did))
			continue;
		alike++;
		assert_near(last->did.p_success, decision->did.p_success, 0);
		assert_near(last->did.value, decision->did.value, 0);
		if (decision->kick->kind == EVENT_PASS && decision->walls == last->walls)
			assert_near(last->best.value, decision->best.value, 0);
	}
	assert_true(rows > 10 && alike > rows / 3);
	study_free(&whole);
	study_free(&cut);
}

TEST(every_missed_one_two_beats_the_choice_of_its_decision)
{
	struct study study;
	int found = 0;

	open_game(&study);
	ARRAY_EACH (decision, &study.analysis.decisions.list) {
		assert_true(decision->best.value >= decision->did.value);
		ARRAY_EACH (row, &study.analysis.onetwos.list)
			if (row->status == ONETWO_MISSED && row->frame == decision->frame) {
				assert_near(row->did_value, decision->did.value, 0);
				assert_true(row->plan.value > row->did_value);
				assert_true(
					decision->counted && decision->best.kind == PLAN_ONETWO);
				found++;
			}
	}
	assert_true(found > 1);
	assert_int_equal(found,
		study.analysis.onetwos.teams[SIDE_LEFT].onetwos_missed +
			study.analysis.onetwos.teams[SIDE_RIGHT].onetwos_missed);
	study_free(&study);
}

TEST(missed_rows_rank_seen_first_and_then_by_unused_value)
{
	struct study study;
	int pairs = 0;

	open_game(&study);
	ARRAY_EACH (row, &study.analysis.onetwos.list)
		ARRAY_EACH (next, &study.analysis.onetwos.list)
			if (row->rank && row->rank + 1 == next->rank &&
				player_side(row->passer) == player_side(next->passer)) {
				assert_true(row->wall_in_view >= next->wall_in_view);
				assert_true(row->wall_in_view > next->wall_in_view ||
					row->unused >= next->unused);
				pairs++;
			}
	assert_true(pairs > 0);
	study_free(&study);
}

/* He takes the restart with a touch, and keeps the ball at his feet. */
static void take_restart(struct study *study, enum mode_kind mode)
{
	stage_now(&study->match)->mode = (struct mode){ mode, SIDE_LEFT };
	for (int touch = 0; touch < 3; touch++) {
		stage_kick(&study->match, PASSER, at(0, 0));
		stage_now(&study->match)->mode = (struct mode){ MODE_PLAY_ON, SIDE_NONE };
	}
}

TEST(the_taker_of_a_restart_is_not_told_to_carry)
{
	for (int restart = 0; restart < 2; restart++) {
		struct study study;

		open_scene(&study, at(10, 0));
		take_restart(&study, restart ? MODE_FREE_KICK : MODE_PLAY_ON);
		struct decision decision = first_decision(&study);

		assert_int_equal(decision.frame, restart);
		assert_int_equal(decision.best.kind == PLAN_CARRY, !restart);
	}
}

TEST(the_taker_of_an_indirect_free_kick_is_not_told_to_shoot)
{
	for (int direct = 0; direct < 2; direct++) {
		struct study study;

		open_scene(&study, at(38.5, -15));
		stage_place(&study.match, KEEPER, at(50.5, -12));
		take_restart(&study, direct ? MODE_FREE_KICK : MODE_INDIRECT_FREE_KICK);
		assert_int_equal(first_decision(&study).best.kind == PLAN_SHOT, direct);
	}
}

TEST(a_chance_that_lasts_counts_once_and_not_if_he_then_takes_it)
{
	for (int takes = 0; takes < 2; takes++) {
		struct study study;
		int rows = 0, counted = 0;

		open_scene(&study, at(10, 0));
		stage_place(&study.match, STRIKER, at(32, 6));
		stage_place(&study.match, DEFENDER, at(16, -4));
		for (int touch = 0; touch < 5; touch++)
			stage_kick(&study.match, PASSER, at(0, 0));
		if (takes)
			stage_pass(&study.match, PASSER, at(34, 6), 14);
		study_run(&study);
		ARRAY_EACH (decision, &study.analysis.decisions.list) {
			rows += decision->fault == FAULT_CHOICE &&
				plan_receiver(&decision->best) == STRIKER;
			counted += decision->counted;
			assert_int_equal(decision->spell, 0);
		}
		assert_int_equal(rows, takes ? 0 : 5);
		assert_int_equal(counted, !takes);
		study_free(&study);
	}
}

TEST(the_right_pass_struck_too_softly_is_no_poor_choice)
{
	struct study study;

	open_scene(&study, at(10, 0));
	stage_place(&study.match, STRIKER, at(26, 0));
	stage_place(&study.match, DEFENDER, at(20.5, 4.8));
	stage_place(&study.match, DEFENDER + 1, at(13, -4));
	stage_place(&study.match, DEFENDER + 2, at(33, -5));
	stage_place(&study.match, DEFENDER + 3, at(33, 5));
	stage_pass(&study.match, PASSER, at(25.5, 0), 20);
	stage_kick(&study.match, STRIKER, at(0, 0));
	struct decision decision = first_decision(&study);

	assert_int_equal(decision.fault, FAULT_STRIKE);
	assert_int_equal(plan_receiver(&decision.best), STRIKER);
	assert_true(decision.best.legs[0].speed > decision.did.legs[0].speed);
}

TEST(a_ball_to_the_same_man_a_little_further_on_is_the_same_choice)
{
	struct leg real = { .kind = LEG_PASS, .receiver = MATE, .to = { 0, 8 } }, led = real;
	const struct struck rated = { .plan = plan_of_leg(PLAN_PASS, real) };
	const struct event kick = { .kind = EVENT_PASS, .receiver = MATE, .rated = &rated };
	const struct intention intention = { .kick = &kick };

	led.to = at(2.5, 8);
	assert_true(intention_includes(&intention, PLAN_SPACE_PASS, &led));
	led.to = at(11, 8);
	assert_false(intention_includes(&intention, PLAN_SPACE_PASS, &led));
}

TEST(a_pass_cannot_arrive_after_the_half_and_no_one_is_blamed_for_it)
{
	struct study study;

	open_scene(&study, at(10, 0));
	stage_now(&study.match)->cycle = 2997;
	struct decision decision = pass_back(&study);

	assert_true(decision.did.p_success < 0.1);
	assert_int_equal(decision.fault, FAULT_NONE);
}

TEST(no_pass_is_offered_at_his_own_goal)
{
	for (int wide = 0; wide < 2; wide++) {
		struct situation situation;
		struct study study;

		open_scene(&study, at(-32, 20 * wide));
		stage_place(&study.match, MATE, at(-51, 20 * wide));
		study_run(&study);
		situation_open(&study.scouting, &study.fitted, 0, PASSER, &situation);
		struct move move;

		assert_int_equal(moves_kick(&situation, MATE, at(-48, 20 * wide), 0, &move), wide);
		study_free(&study);
	}
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(a_pass_back_is_worse_than_one_to_a_free_striker),
		cmocka_unit_test(an_offside_striker_is_no_choice),
		cmocka_unit_test(in_open_space_he_could_have_run_with_it),
		cmocka_unit_test(before_an_empty_goal_he_should_shoot),
		cmocka_unit_test(a_shot_is_offered_where_the_keeper_cannot_get_to),
		cmocka_unit_test(a_through_ball_is_not_offered_to_the_player_who_played_it),
		cmocka_unit_test(a_pass_through_an_opponent_is_poor_even_if_it_arrives),
		cmocka_unit_test(threat_falls_with_each_defender_in_the_way),
		cmocka_unit_test(cutting_the_log_after_the_kick_changes_no_value),
		cmocka_unit_test(every_missed_one_two_beats_the_choice_of_its_decision),
		cmocka_unit_test(missed_rows_rank_seen_first_and_then_by_unused_value),
		cmocka_unit_test(the_taker_of_a_restart_is_not_told_to_carry),
		cmocka_unit_test(the_taker_of_an_indirect_free_kick_is_not_told_to_shoot),
		cmocka_unit_test(a_chance_that_lasts_counts_once_and_not_if_he_then_takes_it),
		cmocka_unit_test(the_right_pass_struck_too_softly_is_no_poor_choice),
		cmocka_unit_test(a_ball_to_the_same_man_a_little_further_on_is_the_same_choice),
		cmocka_unit_test(a_pass_cannot_arrive_after_the_half_and_no_one_is_blamed_for_it),
		cmocka_unit_test(no_pass_is_offered_at_his_own_goal),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
