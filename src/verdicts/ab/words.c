#include "verdicts/ab/words.h"

#include <stdio.h>

#include "verdicts/ab/crashes.h"
#include "verdicts/wording.h"
#include "words/print.h"

static const double SMALLEST_P_SHOWN = 0.001;
enum { FEW_GAMES = 5 /* in a run */ };

static bool is_percentage(const struct measure *measure)
{
	return measure->form == FORM_RATIO || measure->form == FORM_SHARE;
}

/* Adding 0 turns a rounded -0 into 0. */
static double rounded(double value, int decimals)
{
	return round(value * pow(10, decimals)) / pow(10, decimals) + 0.0;
}

struct ab_cells ab_words_cells(const struct metric *metric)
{
	const struct contrast *contrast = &metric->contrast;
	double scale = is_percentage(&metric->measure) ? 100 : 1, margin = scale * metric->margin;
	double difference = scale * contrast->difference;
	/* Enough for two or three digits of the interval's width. */
	int decimals = margin > 0 ? (int)clamp(2 - floor(log10(4 * margin)), 1, 6) : 2;
	struct ab_cells cells = { 0 };

	snprintf(cells.title, AB_CELL_SIZE, "%s%s", metric->measure.what, scale > 1 ? " (%)" : "");
	wording_capitalise(cells.title);
	for (int group = 0; group < GROUPS; group++)
		snprintf(cells.means[group], AB_CELL_SIZE, "%.*f", decimals,
			rounded(scale * contrast->means[group], decimals));
	snprintf(cells.difference, AB_CELL_SIZE, "%+.*f", decimals, rounded(difference, decimals));
	if (isfinite(margin))
		snprintf(cells.interval, AB_CELL_SIZE, "%+.*f to %+.*f", decimals,
			rounded(difference - margin, decimals), decimals,
			rounded(difference + margin, decimals));
	if (metric->p_adjusted < SMALLEST_P_SHOWN)
		snprintf(cells.p, AB_CELL_SIZE, "<%g", SMALLEST_P_SHOWN);
	else if (!isnan(metric->p_adjusted))
		snprintf(cells.p, AB_CELL_SIZE, "%.3f", metric->p_adjusted);
	return cells;
}

/* The first gate of which this holds, or NULL. */
static const struct metric *gate_that(const struct ab *ab, bool (*holds)(const struct metric *gate))
{
	ARRAY_EACH (metric, &ab->metrics)
		if (metric->is_gated && holds(metric))
			return metric;
	return NULL;
}

static bool is_worse(const struct metric *gate)
{
	return gate->verdict == AB_WORSE;
}

static bool is_better(const struct metric *gate)
{
	return gate->verdict == AB_BETTER && gate->rule.drop > 0;
}

static bool is_held_by_hidden(const struct metric *gate)
{
	return gate->gate.is_held_by_hidden;
}

const char *ab_words_headline(const struct ab_account *account)
{
	const struct ab *ab = account->ab;

	if (ab->outcome == AB_FAILED)
		return gate_that(ab, is_worse) ? "Regression: B is worse than A"
					       : "B has not gained as much as was asked";
	if (ab->outcome == AB_PASSED)
		return gate_that(ab, is_better) ? "B is better than A" : "No regression";
	if (ab->runs.kind == RUNS_OF_PLAY)
		return "No whole games can be compared, so there is no verdict on goals";
	if (gate_that(ab, is_held_by_hidden) && !ab->need.games)
		return "B cannot be passed, since what was left out could hide a loss";
	if (ab->runs.kind == RUNS_OF_DRILLS)
		return "Too few runs to tell";
	return account->changes.count
		? "B plays differently; too few games to tell if that costs goals"
		: "Too few games to tell";
}

static void say_run(const struct ab *ab, int group, struct buffer *out)
{
	int compared = ab->runs.compared[group],
	    left_out = ab->runs.ledgers[group].games.count - compared;
	int runs = ab->metrics.items[METRIC_GOAL_DIFFERENCE].contrast.counts[group];

	buffer_printf(out, "%c: ", 'A' + group);
	if (ab->runs.kind == RUNS_OF_DRILLS)
		buffer_printf(out, "%d run%s of %d moment%s by ", runs, plural(runs), compared,
			plural(compared));
	else
		buffer_printf(out, "%d game%s of ", compared, plural(compared));
	buffer_printf(out, "%s in %s", ab->runs.teams[group], ab->runs.folders[group]);
	if (left_out)
		buffer_printf(out, ", and %d left out", left_out);
	buffer_puts(out, "\n");
}

/* The interval is that of a single look, so it leaves out 0 before a verdict is sure. */
static const char *verdict_of(const struct metric *metric)
{
	double lead = metric->measure.better * metric->contrast.difference;

	if (metric->verdict != AB_OPEN)
		return ab_verdict_name(metric->verdict);
	if (!(fabs(lead) > metric->margin))
		return "not clearly different";
	return lead > 0 ? "probably better" : "probably worse";
}

static void say_metric(const struct metric *metric, enum ab_outcome outcome, struct buffer *out)
{
	struct ab_cells cells = ab_words_cells(metric);
	double scale = is_percentage(&metric->measure) ? 100 : 1;

	buffer_printf(out, "%s: %s, %s", cells.title, verdict_of(metric), cells.difference);
	if (*cells.interval)
		buffer_printf(out, " (%s)", cells.interval);
	if (ab_has_changed(metric))
		buffer_printf(out, ", p %s", cells.p);
	buffer_printf(out, ". It went from %s to %s", cells.means[GROUP_A], cells.means[GROUP_B]);
	if (metric->is_gated && metric->rule.gain > 0 && metric->gate.outcome == AB_FAILED)
		buffer_printf(out, ", which rules out a gain of %.3g", metric->rule.gain);
	else if (metric->is_gated && !metric->rule.is_companion && metric->verdict == AB_OPEN &&
		outcome == AB_PASSED && metric->gate.outcome == AB_PASSED)
		buffer_printf(
			out, ", which rules out a worsening by %.3g", scale * metric->rule.drop);
	buffer_puts(out, ".\n");
}

static void say_hidden(const struct ab *ab, struct buffer *out)
{
	int hiding = 0;

	ARRAY_EACH (game, &ab->runs.games)
		hiding += game->hiding != HIDES_NOTHING;
	if (hiding)
		buffer_printf(out,
			"Of those left out, %d could hide a loss, and count%s against passing B.\n",
			hiding, hiding == 1 ? "s" : "");
}

void ab_words_verdict(const struct ab_account *account, struct buffer *out)
{
	const struct ab *ab = account->ab;
	const struct metric *metrics = ab->metrics.items, *crashes = &metrics[METRIC_CRASHES];
	bool is_drill = ab->runs.kind == RUNS_OF_DRILLS;

	say_run(ab, GROUP_A, out);
	say_run(ab, GROUP_B, out);
	say_hidden(ab, out);
	if (ab->lacks_adjusted && !is_drill && metrics[METRIC_GOAL_DIFFERENCE].is_gated &&
		ab->scores.count)
		buffer_puts(out,
			"The runs lack a common adjusted goal difference, so plain goal difference "
			"is the gate.\n");
	if (crashes->contrast.means[GROUP_A] + crashes->contrast.means[GROUP_B] > 0) {
		buffer_printf(out, "Crashes and freezes: %s, ", verdict_of(crashes));
		crashes_count(ab, out);
		buffer_puts(out, ".\n");
	}
	ARRAY_EACH (metric, &ab->metrics)
		if (metric != crashes && ab_is_compared(metric) &&
			(metric->is_gated || is_drill ||
				metric == &metrics[METRIC_GOAL_DIFFERENCE] ||
				metric == &metrics[METRIC_ADJUSTED]))
			say_metric(metric, ab->outcome, out);
	if (ab->outcome == AB_UNDECIDED && ab->need.games)
		buffer_printf(out, "Play about %d more %s%s %s.\n", ab->need.games,
			is_drill ? "run" : "game", plural(ab->need.games),
			!ab->need.in_each  ? "of B"
				: is_drill ? "in each drill"
					   : "in each run");
}

void ab_words_no_change(const struct ab_account *account, struct buffer *out)
{
	const struct runs *runs = &account->ab->runs;
	const struct scope *scopes = account->shifts.scopes;

	if (runs->mixes_releases)
		buffer_puts(out,
			"No change can be named, since the games were analysed by releases that "
			"measure differently. Analyse the older logs again.\n");
	else if (scopes[GROUP_A].older == scopes[GROUP_A].games.count ||
		scopes[GROUP_B].older == scopes[GROUP_B].games.count)
		buffer_puts(out,
			"No clear change in the team's totals. Without behaviour.csv, nothing else "
			"can be named.\n");
	else if (runs->compared[GROUP_A] < FEW_GAMES || runs->compared[GROUP_B] < FEW_GAMES)
		buffer_printf(out, "No clear change, but so few %ss show only a gross one.\n",
			runs_noun(runs));
	else
		buffer_puts(out, "No clear change in what the team does.\n");
}
