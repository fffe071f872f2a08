#include "verdicts/ab/scores.h"

#include <string.h>

static const struct measure RECURRED = { "recurred", FACULTY_RESULTS, FORM_SHARE,
	.what = "runs in which the fault came back", .better = -1 };

/* The pointer lasts until the next one. */
static double *add_score(struct ab *ab, const struct run_game *game)
{
	ARRAY_PUSH(&ab->scores, (struct score){ game, ab->values.count });
	for (int i = 0; i < ab->metrics.count; i++)
		ARRAY_PUSH(&ab->values, NAN);
	return &ab->values.items[ARRAY_LAST(&ab->scores)->first];
}

static double lead_in(const struct import *import, const struct run_game *game, const char *column)
{
	return admission_number(import, game->row, game->side, column) -
		admission_number(import, game->row, side_other(game->side), column);
}

static bool read_game(
	struct ab *ab, const struct run_game *game, struct rows *rows, struct error *err)
{
	struct import *import = &ab->runs.imports[game->group];
	double lead = lead_in(import, game, "goals"), edge = lead_in(import, game, "penalties");
	bool wins_toss = edge == 0 && runs_game(&ab->runs, game)->winner == game->side;

	if (isnan(lead) && !game->reason)
		return error_set(err, "%s/matches.csv: %s has no left_goals or right_goals",
			import->folder, runs_game(&ab->runs, game)->match);
	if (!import_rows(import, "teams", game->row, rows, err))
		return false;
	double *values = add_score(ab, game);
	int row = rows_find(rows, "side", side_name(game->side));

	values[METRIC_GOAL_DIFFERENCE] = lead;
	values[METRIC_WIN_RATE] = lead > 0 || (lead == 0 && (edge > 0 || wins_toss));
	for (int i = METRIC_ADJUSTED; row >= 0 && i < ab->metrics.count; i++)
		values[i] = rows_number(rows, row, ab->metrics.items[i].measure.name);
	return true;
}

/* An earlier release gave a run no value, so beside one of its drills only goals count. */
static bool read_drill(
	struct ab *ab, const struct run_game *game, struct rows *rows, struct error *err)
{
	if (!import_rows(&ab->runs.imports[game->group], "episodes", game->row, rows, err))
		return false;
	for (int row = 0; row < rows->count; row++) {
		double value = rows_number(rows, row, "value");

		if (rows_is(rows, row, "outcome", "unfinished"))
			continue;
		if (isnan(value) || ab->runs.mixes_releases)
			value = rows_is(rows, row, "outcome", "goal") -
				rows_is(rows, row, "outcome", "conceded");
		double *values = add_score(ab, game);

		values[METRIC_GOAL_DIFFERENCE] =
			rows_is(rows, row, "attacking", side_name(game->side)) ? value : -value;
		values[ab->metrics.count - 1] = rows_number(rows, row, RECURRED.name);
	}
	return true;
}

/* The steps after which a run was ended, at most; and those of the longest run. */
struct run_lengths {
	double limit, longest;
};

static void note_lengths(const struct rows *runs, struct run_lengths *lengths)
{
	for (int row = 0; row < runs->count; row++) {
		double steps = rows_number(runs, row, "steps");

		lengths->longest = fmax(lengths->longest, steps);
		if (rows_is(runs, row, "outcome", "time") && steps > 0)
			lengths->limit = fmax(lengths->limit, steps);
	}
}

bool scores_read(struct ab *ab, struct error *err)
{
	bool is_drill = ab->runs.kind == RUNS_OF_DRILLS, fine = true;
	struct run_lengths lengths[GROUPS] = { { NAN, NAN }, { NAN, NAN } };
	struct rows rows = { 0 };

	if (is_drill) {
		ab->metrics.items[METRIC_GOAL_DIFFERENCE].measure.what = "worth of a run in goals";
		ARRAY_PUSH(&ab->metrics, (struct metric){ .measure = RECURRED });
	}
	ARRAY_EACH (game, &ab->runs.games) {
		if (!fine || ab->runs.kind == RUNS_OF_PLAY ||
			(game->reason && game->hiding != HIDES_ITS_SCORE))
			continue;
		fine = (is_drill ? read_drill : read_game)(ab, game, &rows, err);
		if (fine && is_drill)
			note_lengths(&rows, &lengths[game->group]);
	}
	rows_free(&rows);
	for (int group = 0; fine && group < GROUPS; group++)
		if (lengths[group].limit < lengths[1 - group].longest)
			return error_set(err,
				"the runs in %s had less time. Give both drills the same --steps",
				ab->runs.folders[group]);
	return fine;
}
