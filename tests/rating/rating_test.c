/* What the networks are asked, and what they make of a real game that they were not fitted to. */
#include "log/log.h"
#include "rating/rating.h"
#include "support/study.h"
#include "support/test.h"

static void open_game(struct study *study)
{
	study_init(study);
	assert_true(log_read(SAMPLE_GAME ".rcg.gz", NULL, &study->match));
	study_run(study);
}

static void assert_all_small(const float *cues, size_t size)
{
	for (size_t i = 0; i < size / sizeof *cues; i++)
		assert_near(cues[i], 0, 20);
}

/* All bits set is not a number, so a cue that is left out shows. */
TEST(every_cue_is_set)
{
	struct risk_question risks[MOST_LEGS];
	struct forecast_question forecast;
	struct situation situation;
	struct defence end;
	struct study study;
	int plans = 0;

	open_game(&study);
	ARRAY_EACH (row, &study.analysis.onetwos.list) {
		if (row->status != ONETWO_MISSED)
			continue;
		memset(risks, 0xFF, sizeof risks);
		memset(&forecast, 0xFF, sizeof forecast);
		situation_open(&study.scouting, &study.fitted, row->frame, row->passer, &situation);
		rating_pose(&situation, &row->plan, risks, &end);
		forecast_pose(
			&situation, &situation.defence, row->plan.legs, row->passer_pos, &forecast);
		assert_all_small((const float *)forecast.cues, sizeof forecast.cues);
		for (int leg = 0; leg < row->plan.leg_count; leg++)
			assert_all_small(
				(const float *)risks[leg].cues, sizeof(float[RISK_CUES][LANES]));
		plans++;
	}
	assert_true(plans > 0);
	study_free(&study);
}

TEST(the_forecast_halves_the_error_of_leaving_near_opponents_where_they_are)
{
	enum { NEAR = 15 }; /* metres from the pass's end */
	double forecast_error = 0, standing_error = 0;
	struct situation situation;
	struct study study;

	open_game(&study);
	ARRAY_EACH (decision, &study.analysis.decisions.list) {
		const struct leg *leg = decision->did.legs;
		struct risk_question risks[MOST_LEGS];
		struct defence end;
		struct squad real;

		if (decision->outcome != ENDED_COMPLETED || leg->kind != LEG_PASS ||
			decision->frame + leg->steps >= study.match.frames.count)
			continue;
		situation_open(&study.scouting, &study.fitted, decision->frame, decision->player,
			&situation);
		rating_pose(&situation, &decision->did, risks, &end);
		squad_in_frame(match_frame(&study.match, decision->frame + leg->steps),
			side_other(situation.side), situation.side, &real);
		for (int slot = 0; slot < TEAM_PLAYERS; slot++) {
			struct vec place = squad_position(&real, slot);

			if (vec_distance(place, pitch_view(situation.side, leg->to)) > NEAR)
				continue;
			forecast_error += vec_distance(squad_position(&end.pos, slot), place);
			standing_error +=
				vec_distance(squad_position(&situation.defence.pos, slot), place);
		}
	}
	assert_true(forecast_error < standing_error / 2);
	study_free(&study);
}

TEST(real_passes_arrive_about_as_often_as_they_are_rated)
{
	double stated[2] = { 0 }, arrived[2] = { 0 }, count[2] = { 0 };
	struct study study;

	open_game(&study);
	ARRAY_EACH (decision, &study.analysis.decisions.list)
		if (decision->did.kind == PLAN_PASS || decision->did.kind == PLAN_SPACE_PASS) {
			bool safe = decision->did.p_success > 0.8;

			stated[safe] += decision->did.p_success;
			arrived[safe] += decision->outcome == ENDED_COMPLETED ||
				decision->outcome == ENDED_KEPT;
			count[safe]++;
		}
	assert_near(arrived[true] / count[true], stated[true] / count[true], 0.04);
	assert_near(arrived[false] / count[false], stated[false] / count[false], 0.2);
	study_free(&study);
}

TEST(scouting_knows_no_later_frame)
{
	struct study study;

	open_game(&study);
	struct scouting fresh = { .replay = &study.analysis.replay };

	scouting_advance(&fresh, 1000);
	for (int ahead = 1; ahead < 10; ahead++) {
		scouting_advance(&study.scouting, 1000 + ahead);
		scouting_advance(&study.scouting, 1000);
		assert_memory_equal(study.scouting.dossiers, fresh.dossiers, sizeof fresh.dossiers);
	}
	assert_true(fresh.dossiers[SIDE_LEFT].samples > 0);
	study_free(&study);
}

TEST(a_third_player_is_one_more_kick)
{
	struct situation situation;
	struct study study;

	open_game(&study);
	const struct onetwo *row = study.analysis.onetwos.list.items;

	ARRAY_EACH (each, &study.analysis.onetwos.list)
		row = each->status == ONETWO_MISSED ? each : row;
	assert_int_equal(row->status, ONETWO_MISSED);
	situation_open(&study.scouting, &study.fitted, row->frame, row->passer, &situation);
	struct plan plan = row->plan;
	const struct leg *back = plan_last_leg(&row->plan);
	int third = players_nearest(match_frame(&study.match, row->frame),
		situation.mates & ~(1U << row->wall), back->to);
	struct leg on = { .kind = LEG_PASS,
		.receiver = third,
		.from = back->to,
		.to = situation.scene.actors[third].pos,
		.start = back->start + back->steps + 1 };

	assert_true(leg_aim(situation.physics, 2.5, 1, &on));
	plan_add_kick(&plan, &on);
	rating_rate(&situation, &plan);
	assert_int_equal(plan_last_hold(&plan)->receiver, row->passer);
	assert_int_equal(plan_last_hold(&plan)->steps, 1);
	assert_near(plan.p_success, plan.legs[0].p * plan_p_return(&plan), 1e-12);
	assert_true(plan.p_success > 0 && plan.p_success < row->plan.p_success);
	study_free(&study);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(every_cue_is_set),
		cmocka_unit_test(
			the_forecast_halves_the_error_of_leaving_near_opponents_where_they_are),
		cmocka_unit_test(real_passes_arrive_about_as_often_as_they_are_rated),
		cmocka_unit_test(scouting_knows_no_later_frame),
		cmocka_unit_test(a_third_player_is_one_more_kick),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
