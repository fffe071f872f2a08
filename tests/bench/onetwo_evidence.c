/*
 * The figures of docs/onetwo-evidence.md, for any logs: the recall of both rules, the calibration
 * of p_return, and how plans fare in an independent simulation. It takes the options of `analyze`.
 */
#include <stdio.h>

#include "choices/missed.h"
#include "choices/played.h"
#include "choices/search.h"
#include "cli/inputs.h"
#include "cli/message.h"
#include "cli/settings.h"
#include "log/log.h"
#include "support/rehearsal.h"

enum { TRIALS = 20, GROUPS = 3 };

static const double LIKELY = 0.5;
static const double PLAIN_RUN = 9;   /* metres straight at the goal */
static const double PLAIN_GIVE = 15; /* metres at most */

struct forecast {
	double p;
	bool arrived;
	int order;
};

struct forecasts {
	ARRAY(struct forecast) list;
};

struct rehearsals {
	int plans;
	double promised, completed; /* sums of p_success, and of the simulated rate */
};

struct evidence {
	int games, statuses[ONETWO_STATUSES], recalled[2], opportunities[2]; /* by rule */
	struct forecasts returns, forward_returns;
	struct rehearsals flagged, risky, closed;
	struct random random;
};

static void add_rehearsal(const struct match *match, int frame, int passer, const struct plan *plan,
	struct random *random, struct rehearsals *sum)
{
	sum->plans++;
	sum->promised += plan->p_success;
	sum->completed += rehearse(match, frame, passer, plan, TRIALS, random);
}

static void add_recall(
	struct onetwo_inputs inputs, const struct spell *spell, int wall, struct evidence *evidence)
{
	struct onetwo_options options = *inputs.options;

	inputs.options = &options;
	for (options.rule = ONETWO_RULE_SEARCH; options.rule <= ONETWO_RULE_CLASSIC;
		options.rule++) {
		struct plan plan = played_plan(&inputs, spell, wall);

		evidence->recalled[options.rule] += plan.p_success >= LIKELY;
		evidence->opportunities[options.rule] += plan.p_success >= LIKELY && plan.taken_out;
	}
}

/* Every give that the wall promptly tried to return, whether or not it became a row. */
static void add_forecast(
	const struct onetwo_inputs *inputs, const struct spell *spell, struct evidence *evidence)
{
	const struct spell *wall = played_next_spell(inputs->replay, spell);
	const struct event *give = played_pass(inputs, spell);
	const struct event *back = wall && give ? played_pass(inputs, wall) : NULL;

	if (!back || back->receiver != spell->player ||
		wall->last_frame - wall->first_frame > inputs->options->max_wall_cycles)
		return;
	struct plan plan = played_plan(inputs, spell, wall->player);
	struct forecast forecast = { plan.back.p,
		back->outcome == ENDED_COMPLETED && back->other == spell->player,
		evidence->returns.list.count };

	if (!plan_exists(&plan))
		return;
	ARRAY_PUSH(&evidence->returns.list, forecast);
	if (goal_distance(give->side, give->start) - goal_distance(give->side, back->target) >=
		inputs->options->min_advance)
		ARRAY_PUSH(&evidence->forward_returns.list, forecast);
}

/* The walls that the search turned down, at the moment of the spell's last touch. */
static void add_rejected(
	const struct onetwo_inputs *inputs, const struct spell *spell, struct evidence *evidence)
{
	const struct match *match = inputs->replay->match;
	int frame = spell->last_frame - 1;
	struct situation situation;

	if (frame < 0 || !missed_may_give(inputs->replay, frame, spell->player))
		return;
	situation_open(inputs->replay, inputs->predictor, frame, spell->player, &situation);
	struct vec ball = situation.now.ball;
	struct vec ahead = vec_step(
		ball, vec_unit(vec_sub(pitch_view(situation.side, PITCH_GOAL), ball)), PLAIN_RUN);

	EACH_PLAYER (wall, situation.mates & ~situation.now.offside) {
		struct plan plan = PLAN_NONE;

		search_improve(inputs,
			&(struct search_query){
				.frame = frame, .passer = spell->player, .walls = 1U << wall },
			&plan);
		if (plan_exists(&plan) && plan.p_success < inputs->options->min_success)
			add_rehearsal(match, frame, spell->player, &plan, &evidence->random,
				&evidence->risky);
		if (!plan_exists(&plan) &&
			vec_distance(ball, situation.now.actors[wall].pos) <= PLAIN_GIVE) {
			plan = rehearsal_plain_plan(match, frame, spell->player, wall, ahead);
			add_rehearsal(match, frame, spell->player, &plan, &evidence->random,
				&evidence->closed);
		}
	}
}

static void add_match(const struct match *match, const struct analysis_options *options,
	struct evidence *evidence)
{
	struct analysis analysis;
	const struct onetwo_inputs inputs = { &analysis.replay, &analysis.events,
		&options->predictor, &options->onetwo };

	analysis_run(match, options, &analysis);
	evidence->games++;
	ARRAY_EACH (row, &analysis.onetwos.list) {
		evidence->statuses[row->status]++;
		if (row->status == ONETWO_MISSED)
			add_rehearsal(match, row->frame, row->passer, &row->plan, &evidence->random,
				&evidence->flagged);
	}
	ARRAY_EACH (spell, &analysis.replay.spells) {
		struct onetwo row;

		if (played_find(&inputs, spell, &row) && row.status == ONETWO_COMPLETED)
			add_recall(inputs, spell, row.wall, evidence);
		add_forecast(&inputs, spell, evidence);
		add_rejected(&inputs, spell, evidence);
	}
	analysis_free(&analysis);
}

static int compare_forecasts(const void *first, const void *second)
{
	const struct forecast *a = first;
	const struct forecast *b = second;

	return a->p != b->p ? (a->p > b->p) - (a->p < b->p) : a->order - b->order;
}

/* The interval is Wilson's (1927). */
static void print_group(const struct forecast *first, int count)
{
	const double z = 1.96;
	double promised = 0;
	double rate = 0;

	for (const struct forecast *each = first; each < first + count; each++) {
		promised += each->p / count;
		rate += (double)each->arrived / count;
	}
	double pull = z * z / count;
	double centre = (rate + pull / 2) / (1 + pull);
	double half = sqrt(pull * fmax(0, rate * (1 - rate)) + pull * pull / 4) / (1 + pull);

	printf("  %4d returns  p_return %.3f  arrived %.3f (%.3f to %.3f)  %s\n", count, promised,
		rate, centre - half, centre + half,
		fabs(promised - centre) <= half + 1e-9 ? "inside" : "outside");
}

static void print_calibration(const char *title, struct forecasts *forecasts)
{
	int count = forecasts->list.count;

	printf("%s\n", title);
	if (count < GROUPS) {
		printf("  too few: %d\n", count);
		return;
	}
	qsort(forecasts->list.items, (size_t)count, sizeof(struct forecast), compare_forecasts);
	for (int group = 0; group < GROUPS; group++)
		print_group(forecasts->list.items + count * group / GROUPS,
			count * (group + 1) / GROUPS - count * group / GROUPS);
}

static void print_rehearsals(const char *name, const struct rehearsals *sum)
{
	if (sum->plans)
		printf("  %-20s %5d plans  p_success %.3f  completed %.3f\n", name, sum->plans,
			sum->promised / sum->plans, sum->completed / sum->plans);
}

static void print_evidence(struct evidence *evidence)
{
	const int *rows = evidence->statuses;

	printf("%d games: %d completed, %d attempted, %d missed\n", evidence->games,
		rows[ONETWO_COMPLETED], rows[ONETWO_ATTEMPTED], rows[ONETWO_MISSED]);
	printf("Recall of the completed one-twos\n");
	for (int rule = 0; rows[ONETWO_COMPLETED] && SETTINGS_RULES[rule]; rule++)
		printf("  %-8s %4d  %.3f  (%d take out an opponent)\n", SETTINGS_RULES[rule],
			evidence->recalled[rule],
			(double)evidence->recalled[rule] / rows[ONETWO_COMPLETED],
			evidence->opportunities[rule]);
	print_calibration("Calibration over all returns played", &evidence->returns);
	print_calibration(
		"Calibration over returns aimed to gain ground", &evidence->forward_returns);
	printf("Simulation, %d trials a plan\n", TRIALS);
	print_rehearsals("flagged as missed", &evidence->flagged);
	print_rehearsals("rejected as risky", &evidence->risky);
	print_rehearsals("rejected as closed", &evidence->closed);
}

int main(int argc, char **argv)
{
	struct evidence evidence = { .random = { 1 } };
	struct settings settings;
	struct inputs inputs;
	struct error err;

	settings_init(&settings);
	const struct command_line line = { "evidence", "PATH...", 1, OPERANDS_ANY,
		"Measure how well the one-two rules hold up.",
		{ settings.onetwo_options, settings.model_options } };
	struct operands paths = options_parse(&line, argc, argv);

	if (!settings_finish(&settings, &err) || !inputs_find(paths, &inputs, &err))
		return message_fail(&err);
	ARRAY_EACH (input, &inputs.list) {
		struct match match;

		if (log_read(input->rcg, input->rcl, &match))
			add_match(&match, &settings.analysis, &evidence);
		else
			message_say("%s", match.message.text);
		match_free(&match);
	}
	print_evidence(&evidence);
	free(evidence.returns.list.items);
	free(evidence.forward_returns.list.items);
	inputs_free(&inputs);
	return EXIT_DONE;
}
