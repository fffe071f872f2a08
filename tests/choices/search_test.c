/* The search on a whole real game: its pruning, its symmetry, and its plans in simulation. */
#include "choices/missed.h"
#include "choices/search.h"
#include "log/log.h"
#include "support/rehearsal.h"
#include "support/stage.h"
#include "support/study.h"
#include "support/test.h"

enum { TRIALS = 40 };

static void open_game(struct study *study)
{
	study_init(study);
	assert_true(log_read(SAMPLE_GAME ".rcg.gz", NULL, &study->match));
	study_run(study);
}

static void assert_same_plan(const struct plan *plan, const struct plan *other)
{
	assert_int_equal(plan->wall, other->wall);
	assert_int_equal(plan->taken_out, other->taken_out);
	assert_int_equal(plan->firm, other->firm);
	assert_near(plan->p_success, other->p_success, 0);
	assert_near(plan->value, other->value, 0);
	assert_near(vec_distance(plan->give.to, other->give.to), 0, 0);
	assert_near(vec_distance(plan->back.to, other->back.to), 0, 0);
}

/* Search a frame both ways, from each start. Returns how many of those found a plan. */
static int compare_pruning(
	const struct study *study, int frame, int passer, struct search_notes notes[2])
{
	const struct plan starts[] = { PLAN_NONE, search_floor(-1), search_floor(0.1) };
	int found = 0;

	for (int i = 0; i < COUNT_OF(starts); i++) {
		struct plan plans[2] = { starts[i], starts[i] };

		for (int thorough = 0; thorough < 2; thorough++)
			search_improve(&study->inputs,
				&(struct search_query){ frame, passer, SEARCH_ANY_WALL, thorough,
					&notes[thorough] },
				&plans[thorough]);
		assert_same_plan(&plans[0], &plans[1]);
		found += plan_exists(&plans[0]);
	}
	return found;
}

TEST(pruning_changes_no_plan_and_spares_the_predictor)
{
	struct search_notes notes[2] = { 0 };
	struct study study;
	int found = 0;

	open_game(&study);
	ARRAY_EACH (spell, &study.analysis.replay.spells) {
		study.options.predictor.kind =
			(enum predictor_kind)(spell->first_frame % PREDICTOR_KINDS);
		if (missed_may_give(study.inputs.replay, spell->last_frame - 1, spell->player))
			found += compare_pruning(
				&study, spell->last_frame - 1, spell->player, notes);
	}
	assert_true(found > 200);
	assert_true(notes[false].predictions * 5 < notes[true].predictions);
	study_free(&study);
}

TEST(turning_the_match_around_changes_no_verdict)
{
	struct study study;
	struct study turned;

	open_game(&study);
	open_game(&turned);
	stage_turn_around(&turned.match);
	study_run(&turned);
	const struct onetwos *found = &study.analysis.onetwos;
	const struct onetwos *twins = &turned.analysis.onetwos;

	assert_true(found->list.count > 15);
	assert_int_equal(found->list.count, twins->list.count);
	for (int i = 0; i < found->list.count; i++) {
		const struct onetwo *row = &found->list.items[i];
		const struct onetwo *twin = &twins->list.items[i];

		assert_int_equal(row->frame, twin->frame);
		assert_int_equal(row->status, twin->status);
		assert_int_equal(row->reason, twin->reason);
		assert_int_equal(row->rank, twin->rank);
		assert_int_equal(row->followed, twin->followed);
		assert_int_equal(abs(row->passer - twin->passer), TEAM_PLAYERS);
		assert_int_equal(abs(row->wall - twin->wall), TEAM_PLAYERS);
		assert_near(row->plan.p_success, twin->plan.p_success, 1e-4);
		assert_near(vec_length(vec_add(row->return_point, twin->return_point)), 0, 1e-4);
	}
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		assert_memory_equal(&found->funnels[side], &twins->funnels[side_other(side)],
			sizeof(struct funnel));
	study_free(&study);
	study_free(&turned);
}

TEST(missed_rows_are_ranked_by_unused_value_within_a_team)
{
	struct study study;
	int pairs = 0;

	open_game(&study);
	study.options.predictor.kind = PREDICTOR_KINEMATIC; /* it finds more */
	study_run(&study);
	ARRAY_EACH (row, &study.analysis.onetwos.list)
		ARRAY_EACH (other, &study.analysis.onetwos.list)
			if (row->rank && row->rank + 1 == other->rank &&
				player_side(row->passer) == player_side(other->passer)) {
				assert_true(row->unused >= other->unused && other->unused > 0);
				pairs++;
			}
	assert_true(pairs > 0);
	study_free(&study);
}

struct rehearsals {
	int plans;
	double completed;
};

static void add_rehearsal(const struct study *study, int frame, int passer, const struct plan *plan,
	struct rehearsals *sum)
{
	struct random random = { (uint64_t)frame };

	sum->plans++;
	sum->completed += rehearse(&study->match, frame, passer, plan, TRIALS, &random);
}

static double rate(const char *name, const struct rehearsals *sum)
{
	assert_true(sum->plans > 0);
	print_message(
		"# %s: %d plans, %.2f completed\n", name, sum->plans, sum->completed / sum->plans);
	return sum->completed / sum->plans;
}

/* One game has few missed rows, so it takes two predictors' rows, and the firm plans too. */
TEST(in_simulation_flagged_plans_work_and_rejected_ones_do_not)
{
	struct rehearsals flagged = { 0 };
	struct rehearsals firm = { 0 };
	struct rehearsals rejected = { 0 };
	struct study study;

	open_game(&study);
	for (enum predictor_kind kind = PREDICTOR_KINEMATIC; kind < PREDICTOR_KINDS; kind++) {
		study.options.predictor.kind = kind;
		study_run(&study);
		ARRAY_EACH (row, &study.analysis.onetwos.list)
			if (row->status == ONETWO_MISSED)
				add_rehearsal(
					&study, row->frame, row->passer, &row->plan, &flagged);
	}
	ARRAY_EACH (spell, &study.analysis.replay.spells) {
		int frame = spell->last_frame - 1;
		struct plan plan = PLAN_NONE;

		if (missed_may_give(study.inputs.replay, frame, spell->player))
			search_improve(&study.inputs,
				&(struct search_query){ .frame = frame,
					.passer = spell->player,
					.walls = SEARCH_ANY_WALL },
				&plan);
		if (plan_exists(&plan) && plan.p_success < study.options.onetwo.min_success)
			add_rehearsal(&study, frame, spell->player, &plan, &rejected);
		else if (plan.firm && plan.taken_out)
			add_rehearsal(&study, frame, spell->player, &plan, &firm);
	}
	assert_true(rate("flagged", &flagged) >= 0.5);
	assert_true(rate("firm", &firm) >= 0.5);
	assert_true(rate("rejected", &rejected) < 0.25);
	study_free(&study);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(pruning_changes_no_plan_and_spares_the_predictor),
		cmocka_unit_test(turning_the_match_around_changes_no_verdict),
		cmocka_unit_test(missed_rows_are_ranked_by_unused_value_within_a_team),
		cmocka_unit_test(in_simulation_flagged_plans_work_and_rejected_ones_do_not),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
