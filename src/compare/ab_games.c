#include "compare/ab_games.h"

#include <math.h>
#include <string.h>

#include "analysis/tables.h"
#include "base/memory.h"
#include "store/import.h"

enum { MOST_TEAMS_NAMED = 8 };

/* The columns of matches.csv for each side. */
static const struct side_columns {
	const char *team, *goals, *penalties, *players, *disconnected;
} SIDE_COLUMNS[SIDES] = {
	{ "left_team", "left_goals", "left_penalties", "left_players", "left_disconnected" },
	{ "right_team", "right_goals", "right_penalties", "right_players", "right_disconnected" },
};

/* One run's folder, on one of its matches. */
struct season {
	struct ab *ab;
	int group, match, played;
	struct import import;
	struct rows rows;
};

static const char *text_of(const struct season *season, const char *column)
{
	return rows_text(&season->import.matches, season->match, column);
}

static double number_of(const struct season *season, const char *column)
{
	return rows_number(&season->import.matches, season->match, column);
}

/* Takes `reason` over. */
static void leave_out(struct ab *ab, int group, const char *match, char *reason)
{
	ARRAY_PUSH(&ab->left_out,
		(struct left_out){ .group = group, .match = memory_format("%s", match) });
	ARRAY_LAST(&ab->left_out)->reason = reason;
}

/* Only `irregular` tells of frozen players: "Blue lost 1 player; Red had 2 frozen players". */
static bool has_broken_down(const struct season *season, enum side side)
{
	const struct side_columns *ours = &SIDE_COLUMNS[side];
	char *reasons = memory_format("; %s", text_of(season, "irregular"));
	char *opening = memory_format("; %s had ", text_of(season, ours->team));
	bool is_named = strstr(reasons, opening);

	free(reasons);
	free(opening);
	return is_named || number_of(season, ours->players) < TEAM_PLAYERS ||
		number_of(season, ours->disconnected) > 0;
}

static void read_scores(const struct season *season, struct ab_game *game)
{
	const struct side_columns *ours = &SIDE_COLUMNS[game->side];
	const struct side_columns *theirs = &SIDE_COLUMNS[side_other(game->side)];
	double lead = number_of(season, ours->goals) - number_of(season, theirs->goals);
	double edge = number_of(season, ours->penalties) - number_of(season, theirs->penalties);
	bool wins_toss = edge == 0 && strcmp(text_of(season, "winner"), side_name(game->side)) == 0;

	game->values[METRIC_GOAL_DIFFERENCE] = lead;
	game->values[METRIC_WIN_RATE] = lead > 0 || (lead == 0 && (edge > 0 || wins_toss));
	game->values[METRIC_CRASHES] = has_broken_down(season, game->side);
}

static bool read_totals(struct season *season, struct ab_game *game, struct error *err)
{
	const struct ab *ab = season->ab;

	if (!import_rows(&season->import, "teams", season->match, &season->rows, err))
		return false;
	int row = rows_find(&season->rows, "side", side_name(game->side));

	for (int i = SCORE_METRICS; row >= 0 && i < ab->metrics.count; i++)
		game->values[i] =
			rows_number(&season->rows, row, ab->metrics.items[i].column->name);
	return true;
}

static bool read_behaviour(struct season *season, struct ab_game *game, struct error *err)
{
	const struct rows *rows = &season->rows;

	if (!import_rows(&season->import, "behaviour", season->match, &season->rows, err))
		return false;
	for (int row = 0; row < rows->count; row++) {
		if (rows_side(rows, row) != game->side)
			continue;
		enum trait_id trait = trait_named(rows_text(rows, row, "measure"));
		int slot = rows_slot(rows, row, "unum");
		struct showing showing = { (float)rows_number(rows, row, "cases"),
			(float)rows_number(rows, row, "value"),
			{ rows_int(rows, row, "low_frame"), rows_int(rows, row, "high_frame") },
			{ rows_int(rows, row, "low_cycle"), rows_int(rows, row, "high_cycle") } };

		if (trait == TRAITS || slot == NOBODY || !(showing.cases >= 1) ||
			!isfinite(showing.cases * showing.value))
			continue;
		if (!game->showings)
			game->showings = MEMORY_NEW(team_showings, 1);
		(*game->showings)[slot][trait] = showing;
		if (trait == TRAIT_MISSING && showing.value > 0)
			game->values[METRIC_CRASHES] = 1;
	}
	return true;
}

static bool take_game(struct season *season, enum side side, struct error *err)
{
	struct ab *ab = season->ab;
	const char *match = text_of(season, "match");
	const char *opponent = text_of(season, SIDE_COLUMNS[side_other(side)].team);
	const char *objection = import_objection(&season->import, season->match);

	season->played++;
	if (!*opponent || strcmp(opponent, ab->teams[season->group]) == 0) {
		leave_out(ab, season->group, match,
			memory_format(
				"%s", *opponent ? "both teams have that name" : "no opponent"));
		return true;
	}
	struct ab_game *game = ab_add_game(ab, season->group, ab_opponent(ab, opponent), match);

	game->side = side;
	game->counts = !objection;
	ab->fair_games[season->group] += game->counts;
	read_scores(season, game);
	if (objection)
		leave_out(ab, season->group, match, memory_format("%s", objection));
	else if (isnan(game->values[METRIC_GOAL_DIFFERENCE]))
		return error_set(err, "%s/matches.csv: %s has no left_goals or right_goals",
			ab->folders[season->group], match);
	return read_totals(season, game, err) && read_behaviour(season, game, err);
}

/* A team that crashes before it connects leaves no name: only an opponent of its own, alone. */
static bool failed_to_connect(const struct season *season, enum side side)
{
	const char *other = text_of(season, SIDE_COLUMNS[side_other(side)].team);

	if (*text_of(season, SIDE_COLUMNS[side].team))
		return false;
	ARRAY_EACH (opponent, &season->ab->opponents)
		if (*other && (season->ab->pooled || strcmp(opponent->name, other) == 0))
			return true;
	return false;
}

/* The side of the team in the current match, or SIDE_NONE. */
static enum side side_of_team(const struct season *season)
{
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		if (strcmp(text_of(season, SIDE_COLUMNS[side].team),
			    season->ab->teams[season->group]) == 0)
			return side;
	return SIDE_NONE;
}

static bool read_games(struct season *season, struct error *err)
{
	for (season->match = 0; season->match < season->import.matches.count; season->match++) {
		enum side side = side_of_team(season);

		if (side != SIDE_NONE && !take_game(season, side, err))
			return false;
		if (side == SIDE_NONE && strcmp(text_of(season, "status"), "failed") == 0)
			leave_out(season->ab, season->group, text_of(season, "match"),
				memory_format("the log could not be read"));
	}
	return true;
}

static void read_absences(struct season *season)
{
	struct ab *ab = season->ab;

	for (season->match = 0; season->match < season->import.matches.count; season->match++)
		for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
			if (side_of_team(season) != SIDE_NONE || !failed_to_connect(season, side))
				continue;
			struct ab_game *game =
				ab_add_game(ab, season->group, 0, text_of(season, "match"));

			season->played++;
			game->counts = false;
			game->values[METRIC_CRASHES] = 1;
			leave_out(ab, season->group, game->match,
				memory_format("%s never connected", ab->teams[season->group]));
		}
}

static bool check_team_played(struct season *season, struct error *err)
{
	const struct ab *ab = season->ab;
	struct buffer seen = { 0 };
	int named = 0;

	if (season->played)
		return true;
	for (int i = 0; i < SIDES * season->import.matches.count && named < MOST_TEAMS_NAMED; i++) {
		const char *name =
			rows_text(&season->import.matches, i / SIDES, SIDE_COLUMNS[i % SIDES].team);
		char *entry = memory_format(" %s,", name);

		if (*name && !(named && strstr(seen.text, entry))) {
			buffer_puts(&seen, entry);
			named++;
		}
		free(entry);
	}
	if (named)
		error_set(err, "%s: no game of '%s'; its teams include%.*s",
			ab->folders[season->group], ab->teams[season->group], (int)seen.size - 1,
			seen.text);
	else
		error_set(err, "%s: matches.csv names no team", ab->folders[season->group]);
	free(seen.text);
	return false;
}

static void leave_out_unmatched(struct ab *ab)
{
	int *met = MEMORY_NEW(int, ab->opponents.count); /* a bit for each group */

	ARRAY_EACH (game, &ab->games)
		met[game->opponent] |= game->counts << game->group;
	ARRAY_EACH (game, &ab->games)
		if (game->counts && met[game->opponent] == 1 << game->group) {
			game->counts = false;
			leave_out(ab, game->group, game->match,
				memory_format("no game against %s counts in the other run",
					ab->opponents.items[game->opponent].name));
		}
	free(met);
}

static int count_games_in_both(struct season *seasons)
{
	struct season *second = &seasons[GROUP_B];
	int *shared = import_find_shared(&seasons[GROUP_A].import, &second->import);
	int count = 0;

	for (second->match = 0; second->match < second->import.matches.count; second->match++)
		count += shared[second->match] >= 0 && side_of_team(second) != SIDE_NONE;
	free(shared);
	return count;
}

bool ab_games_read(struct ab *ab, struct error *err)
{
	struct season seasons[GROUPS] = { { ab, .group = GROUP_A }, { ab, .group = GROUP_B } };
	bool fine = true;

	for (int group = 0; fine && group < GROUPS; group++)
		fine = import_open(ab->folders[group], tables_at, &seasons[group].import, err) &&
			read_games(&seasons[group], err);
	for (int group = 0; fine && group < GROUPS; group++) {
		read_absences(&seasons[group]);
		fine = check_team_played(&seasons[group], err);
	}
	if (fine) {
		leave_out_unmatched(ab);
		/* Two teams that met show in one game what each does. */
		if (strcmp(ab->teams[GROUP_A], ab->teams[GROUP_B]) == 0)
			ab->games_in_both = count_games_in_both(seasons);
	}
	for (int group = 0; group < GROUPS; group++) {
		rows_free(&seasons[group].rows);
		import_close(&seasons[group].import);
	}
	return fine;
}

/* False if all of a run's games are unfair, whatever the other run holds. */
static bool check_run(const struct ab *ab, int group, struct error *err)
{
	const struct left_out *last = NULL;

	if (ab->fair_games[group])
		return true;
	ARRAY_EACH (game, &ab->left_out)
		last = game->group == group ? game : last;
	return error_set(err, "%s: no game of %s counts (%s: %s)", ab->folders[group],
		ab->teams[group], last ? last->match : "", last ? last->reason : "");
}

bool ab_games_check(const struct ab *ab, struct error *err)
{
	if (!ab_is_compared(&ab->metrics.items[METRIC_GOAL_DIFFERENCE]))
		return check_run(ab, GROUP_A, err) && check_run(ab, GROUP_B, err) &&
			error_set(err,
				"%s and %s have no opponent in common; --pool compares them anyway",
				ab->folders[GROUP_A], ab->folders[GROUP_B]);
	ARRAY_EACH (metric, &ab->metrics)
		if (metric->gated && !ab_is_compared(metric))
			return error_set(err, "cannot gate on %s: teams.csv lacks it in %s or %s",
				metric->column->name, ab->folders[GROUP_A], ab->folders[GROUP_B]);
	return true;
}
