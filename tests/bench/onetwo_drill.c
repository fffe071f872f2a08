/*
 * Batta's two-against-one drill over a grid of the defender's positions, as CSV for
 * onetwo_drill.gp: where each rule and predictor says yes, and how often a one-two really works.
 */
#include <stdio.h>

#include "choices/perception.h"
#include "choices/search.h"
#include "support/rehearsal.h"
#include "support/stage.h"
#include "support/study.h"

enum { PASSER = 8, WALL = 9, DEFENDER = 14, TRIALS = 40, COLUMNS = 33, ROWS = 41 };

/* Metres, with the passer at the origin. */
static const struct vec BALL = { 0.5, 0.2 };
static const struct vec WALL_POS = { 7, 10 };
static const struct vec CORNER = { 7, 0 };
static const struct vec GRID_START = { -2.25, -6.25 };
static const double GRID_STEP = 0.5;

static void print_cell(struct study *study, struct vec defender, struct random *random)
{
	const struct match *match = &study->match;
	struct plan plain = rehearsal_plain_plan(match, 0, PASSER, WALL, CORNER);
	struct plan plan = PLAN_NONE;

	stage_place(&study->match, DEFENDER, defender);
	study_run(study);
	printf("%g,%g", defender.x, defender.y);
	for (enum predictor_kind kind = 0; kind < PREDICTOR_KINDS; kind++) {
		struct perception perception;

		study->options.predictor.kind = kind;
		plan = PLAN_NONE;
		perception_ask(
			study->inputs.replay, study->inputs.predictor, 0, PASSER, &perception);
		search_improve(&study->inputs,
			&(struct search_query){ .passer = PASSER, .walls = SEARCH_ANY_WALL },
			&plan);
		printf(",%d,%d", plan_exists(&perception.plan),
			search_is_opportunity(&study->options.onetwo, &plan) ? 1 + plan.firm : 0);
	}
	printf(",%.3f,%.3f\n", rehearse(match, 0, PASSER, &plain, TRIALS, random),
		plan_exists(&plan) ? rehearse(match, 0, PASSER, &plan, TRIALS, random) : 0);
}

int main(void)
{
	struct random random = { 1 };
	struct study study;

	study_init(&study);
	stage_open(&study.match, BALL);
	study.match.physics.use_offside = 0;
	stage_place(&study.match, PASSER, (struct vec){ 0, 0 });
	stage_place(&study.match, WALL, WALL_POS);
	printf("x,y");
	for (enum predictor_kind kind = 0; kind < PREDICTOR_KINDS; kind++)
		printf(",classic_%s,search_%s", predict_name(kind), predict_name(kind));
	printf(",simulated_classic,simulated_search\n");
	for (int row = 0; row < ROWS; row++)
		for (int column = 0; column < COLUMNS; column++)
			print_cell(&study,
				vec_step(GRID_START, (struct vec){ column, row }, GRID_STEP),
				&random);
	study_free(&study);
	return 0;
}
