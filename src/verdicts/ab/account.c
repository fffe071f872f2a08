#include "verdicts/ab/account.h"

#include <string.h>

#include "base/memory.h"
#include "behaviour/standards_file.h"
#include "verdicts/wording.h"

static bool is_metric(const struct ab *ab, enum measure_id id)
{
	ARRAY_EACH (metric, &ab->metrics)
		if (strcmp(metric->measure.name, measures[id].name) == 0)
			return true;
	return false;
}

static struct ab_line line_of(const struct ab_account *account, enum measure_id id)
{
	const struct answer *team = &account->shifts.of_team[id];
	struct metric metric = { measures[id],
		.contrast = { { team->games[GROUP_A], team->games[GROUP_B] },
			{ team->means[GROUP_A], team->means[GROUP_B] }, team->difference,
			team->error, .freedom = team->freedom },
		.margin = contrast_margin(team->error, team->freedom, account->ab->alpha),
		.p = erfc(fabs(team->z) / M_SQRT2), .p_adjusted = team->p, .verdict = AB_OPEN };
	struct buffer changed = { 0 };

	buffer_puts(&changed, "");
	ARRAY_EACH (shift, &account->shifts.list) {
		if (shift->measure != id)
			continue;
		buffer_printf(&changed, "%s%s for ", changed.size ? "; " : "",
			shift->answer.difference < 0 ? "lower" : "higher");
		wording_players(
			&account->shifts.scopes[GROUP_B].positions, shift->players, &changed);
		metric.verdict = ab_verdict_on(&measures[id], shift->answer.difference);
		metric.p_adjusted = shift->p;
	}
	return (struct ab_line){ metric, changed.text };
}

static void list_lines(struct ab_account *account)
{
	ARRAY_EACH (metric, &account->ab->metrics)
		if (ab_is_compared(metric)) {
			ARRAY_PUSH(&account->lines,
				(struct ab_line){ *metric, memory_format("%s", "") });
			ARRAY_LAST(&account->lines)->metric.measure.faculty = FACULTY_RESULTS;
		}
	for (enum faculty faculty = 0; faculty < FACULTIES; faculty++)
		for (enum measure_id id = 0; id < MEASURES; id++)
			if (measures[id].faculty == faculty &&
				!isnan(account->shifts.of_team[id].difference) &&
				!is_metric(account->ab, id))
				ARRAY_PUSH(&account->lines, line_of(account, id));
}

static void add_part(struct ab_account *account, const char *name, struct contrast contrast)
{
	const struct ab *ab = account->ab;

	if (!isnan(contrast.difference))
		ARRAY_PUSH(&account->parts,
			(struct ab_part){ name,
				{ ab->metrics.items[METRIC_GOAL_DIFFERENCE].measure,
					.contrast = contrast,
					.margin = contrast_margin(
						contrast.error, contrast.freedom, ab->alpha),
					.p_adjusted = NAN } });
}

static int furthest_moved_first(const void *first, const void *second, void *whole)
{
	const struct ab_part *a = first, *b = second;
	double lead = (a->metric.contrast.difference - b->metric.contrast.difference) *
		(*(double *)whole < 0 ? -1 : 1);

	return lead != 0 ? (lead < 0) - (lead > 0) : strcmp(a->name, b->name);
}

static void list_moments(struct ab_account *account)
{
	const struct ab *ab = account->ab;
	struct stratum *strata = MEMORY_NEW(struct stratum, ab->runs.strata);
	double whole = ab->metrics.items[METRIC_GOAL_DIFFERENCE].contrast.difference;

	ab_sort_into_strata(ab, METRIC_GOAL_DIFFERENCE, NULL, strata);
	ARRAY_EACH (game, &ab->runs.games)
		if (!game->reason && game->group == GROUP_B)
			add_part(account, runs_game(&ab->runs, game)->match,
				contrast_of(&strata[game->stratum], 1));
	if (account->parts.count)
		qsort_r(account->parts.items, (size_t)account->parts.count,
			sizeof *account->parts.items, furthest_moved_first, &whole);
	free(strata);
}

static void list_opponents(struct ab_account *account)
{
	const struct scope *scope = &account->shifts.scopes[GROUP_B];

	ARRAY_EACH (opponent, &scope->opponents) {
		const char *name = scope_team_name(scope, *opponent);

		add_part(account, name, ab_contrast(account->ab, METRIC_GOAL_DIFFERENCE, name));
	}
}

bool ab_account_make(struct ab *ab, struct ab_account *account, struct error *err)
{
	struct standards *standards = MEMORY_NEW(struct standards, 1);

	*account = (struct ab_account){ .ab = ab };
	bool fine = standards_of_folder(ab->runs.folders[GROUP_A], standards, err) &&
		shifts_find(ab, &account->shifts, err);

	if (fine) {
		changes_tell(ab, &account->shifts, &account->changes);
		account->follow_ups = follow_ups_find(ab, &account->shifts, standards);
		list_lines(account);
		(ab->runs.kind == RUNS_OF_DRILLS ? list_moments : list_opponents)(account);
	}
	free(standards);
	return fine;
}

void ab_account_free(struct ab_account *account)
{
	ARRAY_EACH (line, &account->lines)
		free(line->changed);
	free(account->lines.items);
	free(account->parts.items);
	follow_ups_free(&account->follow_ups);
	changes_free(&account->changes);
	shifts_free(&account->shifts);
}
