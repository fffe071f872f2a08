#include "verdicts/ab/ab.h"

#include <string.h>

#include "analysis/tables.h"
#include "base/memory.h"

static struct metric *add_metric(struct ab *ab, struct measure measure)
{
	ARRAY_PUSH(&ab->metrics, (struct metric){ measure, .rule.better = measure.better });
	return ARRAY_LAST(&ab->metrics);
}

void ab_init(struct ab *ab)
{
	*ab = (struct ab){ .alpha = 0.05 };
	for (enum measure_id id = PLAYER_MEASURES; measures[id].faculty == FACULTY_RESULTS; id++)
		add_metric(ab, measures[id]);
}

void ab_free(struct ab *ab)
{
	runs_close(&ab->runs);
	free(ab->metrics.items);
	free(ab->scores.items);
	free(ab->values.items);
}

/* NULL if there is none of that name. */
static struct metric *find_metric(struct ab *ab, const char *name)
{
	ARRAY_EACH (metric, &ab->metrics)
		if (strcasecmp(metric->measure.name, name) == 0 ||
			strcasecmp(metric->measure.what, name) == 0)
			return metric;
	enum measure_id id = measure_named(name, 0);
	const struct column *column = table_find_column(&teams_table, name);

	if (id > PLAYER_MEASURES && id < MEASURES && measures[id].better)
		return add_metric(ab, measures[id]);
	if (!column)
		return NULL;
	return add_metric(ab,
		(struct measure){ column->name, FACULTY_TOTALS, .what = column->name,
			.better = (column->better == BETTER_HIGHER) -
				(column->better == BETTER_LOWER) });
}

bool ab_add_gate(struct ab *ab, const char *text)
{
	size_t length = strcspn(text, "=");
	char *name = memory_format("%.*s", (int)length, text), *end;
	struct metric *metric = find_metric(ab, name);

	free(name);
	if (!metric || !metric->rule.better)
		return false;
	metric->is_gated = true;
	if (!text[length])
		return true;
	metric->rule.drop = strtod(text + length + 1, &end);
	return !*end && metric->rule.drop > 0 && isfinite(metric->rule.drop);
}

void ab_ask_gain(struct ab *ab, double gain)
{
	struct metric *metrics = ab->metrics.items;
	bool is_plain =
		metrics[METRIC_GOAL_DIFFERENCE].is_gated && !metrics[METRIC_ADJUSTED].is_gated;
	struct metric *metric = &metrics[is_plain ? METRIC_GOAL_DIFFERENCE : METRIC_ADJUSTED];

	metric->is_gated = true;
	metric->rule.gain = gain;
}

void ab_sort_into_strata(
	const struct ab *ab, int metric, const char *opponent, struct stratum *strata)
{
	ARRAY_EACH (score, &ab->scores) {
		const struct run_game *game = score->game;
		double value = ab->values.items[score->first + metric];

		if (!game->reason && !isnan(value) &&
			(!opponent || strcmp(runs_opponent(&ab->runs, game), opponent) == 0))
			sample_add(&strata[game->stratum].groups[game->group], value);
	}
}

struct contrast ab_contrast(const struct ab *ab, int metric, const char *opponent)
{
	struct stratum *strata = MEMORY_NEW(struct stratum, ab->runs.strata);

	ab_sort_into_strata(ab, metric, opponent, strata);
	struct contrast contrast = contrast_of(strata, ab->runs.strata);

	free(strata);
	return contrast;
}

enum ab_verdict ab_verdict_on(const struct measure *measure, double difference)
{
	if (!measure->better)
		return difference > 0 ? AB_HIGHER : AB_LOWER;
	return measure->better * difference > 0 ? AB_BETTER : AB_WORSE;
}

const char *ab_verdict_name(enum ab_verdict verdict)
{
	static const char *const NAMES[] = { [AB_UNTESTED] = "untested",
		[AB_OPEN] = "open",
		[AB_BETTER] = "better",
		[AB_WORSE] = "worse",
		[AB_HIGHER] = "higher",
		[AB_LOWER] = "lower" };

	return NAMES[verdict];
}
