#include "verdicts/ab/judge.h"

#include "math/sequential.h"

static const double DRILL_DROP = 0.1;                         /* goals a run */
static const double GOALS_SPREAD = 0.75, DRILL_SPREAD = 0.15; /* goals, of a game and of a run */
static const double USUAL_DROP = 0.5; /* standard deviations from game to game */
static const double ROUT = 4;         /* drops; what a game of unknown score may have lost by */
/*
 * Parts of the error rate. They add up to more than the whole, since chance crashes are too rare to
 * use theirs up, and a companion mostly errs when its gate does. gate_test measures the sum.
 */
static const double CRASHES_PART = 0.5, COMPANIONS_PART = 0.5, COMPANIONS_TOLL = 0.25;

static void choose_gates(struct ab *ab)
{
	struct metric *plain = &ab->metrics.items[METRIC_GOAL_DIFFERENCE];
	struct metric *adjusted = &ab->metrics.items[METRIC_ADJUSTED];
	bool is_drill = ab->runs.kind == RUNS_OF_DRILLS, has_gate = false;

	ARRAY_EACH (metric, &ab->metrics)
		has_gate |= metric->is_gated;
	ab->lacks_adjusted = ab->runs.mixes_releases;
	ARRAY_EACH (score, &ab->scores)
		ab->lacks_adjusted |= isnan(ab->values.items[score->first + METRIC_ADJUSTED]);
	adjusted->is_gated |= !has_gate;
	if (adjusted->rule.drop == 0)
		adjusted->rule.drop = is_drill ? DRILL_DROP : AB_DEFAULT_DROP;
	if (adjusted->is_gated && !plain->is_gated) {
		plain->is_gated = true;
		plain->rule = adjusted->rule;
		plain->rule.is_companion = !ab->lacks_adjusted;
		plain->rule.gain = ab->lacks_adjusted ? plain->rule.gain : 0;
	}
	if (plain->rule.drop == 0)
		plain->rule.drop = is_drill ? DRILL_DROP : AB_DEFAULT_DROP;
	adjusted->is_gated &= !ab->lacks_adjusted;
	ab->metrics.items[METRIC_CRASHES].is_gated = true;
}

/* A few games that happen to agree must not decide. Goals vary a lot whatever the drop. */
static double least_spread_of(const struct ab *ab, const struct metric *metric)
{
	double drop = metric->rule.gain > 0 ? metric->rule.gain : metric->rule.drop;
	bool is_of_goals = metric == &ab->metrics.items[METRIC_GOAL_DIFFERENCE] ||
		metric == &ab->metrics.items[METRIC_ADJUSTED];

	if (ab->runs.kind == RUNS_OF_DRILLS)
		return DRILL_SPREAD;
	return is_of_goals ? GOALS_SPREAD : drop / 2;
}

static void estimate(struct ab *ab, struct metric *metric)
{
	int index = (int)(metric - ab->metrics.items);
	struct contrast *contrast = &metric->contrast;

	*contrast = index == METRIC_ADJUSTED && ab->lacks_adjusted ? contrast_of(NULL, 0)
								   : ab_contrast(ab, index, NULL);
	if (metric->rule.drop == 0)
		metric->rule.drop = USUAL_DROP * contrast->error * sqrt(contrast->information);
	/* A figure that never varies has no scale of its own. */
	if (metric->rule.drop == 0)
		metric->rule.drop = fmax(1e-3, fabs(contrast->difference));
	metric->rule.least_spread = least_spread_of(ab, metric);
	if (metric->is_gated)
		gate_distrust(&metric->rule, contrast);
	metric->margin = contrast_margin(contrast->error, contrast->freedom, ab->alpha);
	double ratio = sequential_ratio(contrast, 0,
		copysign(metric->rule.gain > 0 ? metric->rule.gain : metric->rule.drop,
			contrast->difference));

	metric->p = contrast->freedom >= 1 ? fmin(1, 2 / ratio) : NAN;
}

static void give_verdict(const struct ab *ab, struct metric *metric, double among)
{
	metric->p_adjusted = isnan(metric->p) ? NAN : fmin(1, metric->p * among);
	metric->verdict = isnan(metric->p) ? AB_UNTESTED
		: metric->p_adjusted > ab->alpha
		? AB_OPEN
		: ab_verdict_on(&metric->measure, metric->contrast.difference);
}

/* A crash does not depend on the opponent, and may have come in the only game against him. */
static void judge_crashes(const struct ab *ab, struct metric *crashes)
{
	struct stratum all = { 0 };
	int hits[GROUPS] = { 0 };

	ARRAY_EACH (game, &ab->runs.games)
		if (game->tells_of_crashes) {
			sample_add(&all.groups[game->group], game->has_broken_down);
			hits[game->group] += game->has_broken_down;
		}
	crashes->contrast = contrast_of(&all, 1);
	const int *games = crashes->contrast.counts;
	bool are_fewer = crashes->contrast.difference < 0;

	crashes->margin = NAN;
	crashes->p = fmin(1,
		2 *
			(are_fewer ? sequential_hits_p((int[]){ hits[GROUP_B], hits[GROUP_A] },
					     (int[]){ games[GROUP_B], games[GROUP_A] })
				   : sequential_hits_p(hits, games)));
	give_verdict(ab, crashes, 1 / CRASHES_PART);
	crashes->gate.outcome = crashes->verdict == AB_WORSE ? AB_FAILED : AB_PASSED;
}

/* As many crashes as A has too hide nothing new. */
static struct hidden_loss hidden_loss_of(const struct ab *ab, const struct metric *gate)
{
	const double *crashes = ab->metrics.items[METRIC_CRASHES].contrast.means;
	double new_crashes =
		crashes[GROUP_B] > 0 ? fmax(0, 1 - crashes[GROUP_A] / crashes[GROUP_B]) : 1;
	double scores_each = (double)gate->contrast.counts[GROUP_B] / ab->runs.compared[GROUP_B];
	struct hidden_loss hidden = { 0 };

	ARRAY_EACH (game, &ab->runs.games)
		if (game->hiding == HIDES_ANYTHING) {
			double weight = scores_each * (game->has_broken_down ? new_crashes : 1);

			hidden.games += weight;
			hidden.loss += weight * ROUT * gate->rule.drop;
		}
	ARRAY_EACH (score, &ab->scores)
		if (score->game->reason) {
			double value = ab->values.items[score->first + (gate - ab->metrics.items)];

			hidden.games += new_crashes;
			hidden.loss += new_crashes *
				fmax(gate->rule.drop,
					gate->rule.better *
						(gate->contrast.means[GROUP_A] - value));
		}
	return hidden;
}

/* One gate is enough to fail a build, while all must pass it. */
static bool is_more_telling(struct ab_need need, struct ab_need other)
{
	if (!need.games || !other.games)
		return need.games;
	if (need.is_to_fail != other.is_to_fail)
		return need.is_to_fail;
	return need.is_to_fail ==
		(need.games * (1 + need.in_each) < other.games * (1 + other.in_each));
}

/* How many times its part of the error rate goes into the whole. */
static double count_rivals(const struct ab *ab, const struct metric *metric)
{
	double gates = -1; /* without the crashes */

	if (!metric->is_gated)
		return ab->metrics.count;
	/* A gain is claimed by one gate alone. */
	if (metric->rule.gain > 0)
		return 1;
	ARRAY_EACH (other, &ab->metrics)
		gates += other->rule.is_companion ? COMPANIONS_TOLL : other->is_gated;
	return metric->rule.is_companion ? (gates - COMPANIONS_TOLL) / COMPANIONS_PART : gates;
}

void ab_judge(struct ab *ab)
{
	struct metric *crashes = &ab->metrics.items[METRIC_CRASHES];

	choose_gates(ab);
	judge_crashes(ab, crashes);
	ab->outcome = crashes->gate.outcome;
	ARRAY_EACH (metric, &ab->metrics) {
		if (metric == crashes)
			continue;
		estimate(ab, metric);
		give_verdict(ab, metric, count_rivals(ab, metric));
		if (!metric->is_gated)
			continue;
		metric->rule.alpha = ab->alpha / 2 / count_rivals(ab, metric);
		metric->gate =
			gate_decide(&metric->rule, &metric->contrast, hidden_loss_of(ab, metric));
		if (metric->gate.outcome > ab->outcome)
			ab->outcome = metric->gate.outcome;
		if (is_more_telling(metric->gate.need, ab->need))
			ab->need = metric->gate.need;
	}
}

bool ab_check_gates(const struct ab *ab, struct error *err)
{
	ARRAY_EACH (metric, &ab->metrics)
		if (metric->is_gated && !ab_is_compared(metric) && ab->runs.kind != RUNS_OF_PLAY)
			return error_set(err, "cannot gate on %s: %s or %s lacks it",
				metric->measure.name, ab->runs.folders[GROUP_A],
				ab->runs.folders[GROUP_B]);
	return true;
}
