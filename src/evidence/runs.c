#include "evidence/runs.h"

#include <string.h>

#include "analysis/tables.h"
#include "base/memory.h"
#include "evidence/strata.h"

static void set_aside(struct run_game *game, enum hiding hiding, char *reason)
{
	game->reason = reason;
	game->hiding = game->group == GROUP_B ? hiding : HIDES_NOTHING;
}

static bool has_met(const struct runs *runs, const char *opponent)
{
	for (int group = 0; group < GROUPS; group++) {
		const struct ledger *ledger = &runs->ledgers[group];
		int other = ledger_find_team(ledger, opponent), team = runs->team_ids[group];

		ARRAY_EACH (game, &ledger->games)
			if (other != NO_TEAM && team != NO_TEAM &&
				ledger_side(game, other) != SIDE_NONE &&
				ledger_side(game, team) != SIDE_NONE)
				return true;
	}
	return false;
}

/* A game that does not name the team may be its own all the same, unless A knows both names. */
static void judge_stranger(const struct runs *runs, struct run_game *game)
{
	const struct import *import = &runs->imports[game->group];
	const struct admission *admission = &runs_game(runs, game)->admission;
	const char *left = admission_text(import, game->row, SIDE_LEFT, "team");
	const char *right = admission_text(import, game->row, SIDE_RIGHT, "team");
	const char *team = runs->teams[game->group];
	bool are_known = ledger_find_team(&runs->ledgers[GROUP_A], left) != NO_TEAM &&
		ledger_find_team(&runs->ledgers[GROUP_A], right) != NO_TEAM;

	if (!*left && !*right) {
		set_aside(game, HIDES_ANYTHING, memory_format("%s", admission->reason));
	} else if ((!*left || !*right) && (runs->pools || has_met(runs, *left ? left : right))) {
		set_aside(game, HIDES_ANYTHING, memory_format("%s never connected", team));
		game->tells_of_crashes = game->has_broken_down = true;
	} else {
		set_aside(game,
			are_known || admission->use > USE_PLAY ? HIDES_NOTHING : HIDES_ANYTHING,
			memory_format("neither team is called %s", team));
	}
}

/* What an opponent spoils is no fault of ours, and so hides none. */
static enum hiding hiding_of(const struct admission *admission, enum side side)
{
	if (admission->has_broken_down[side])
		return admission->is_cut || admission->use != USE_PLAY ? HIDES_ANYTHING
								       : HIDES_ITS_SCORE;
	return admission->is_cut && !admission->has_broken_down[side_other(side)] ? HIDES_ANYTHING
										  : HIDES_NOTHING;
}

static void judge_game(const struct runs *runs, struct run_game *game)
{
	const struct admission *admission = &runs_game(runs, game)->admission;
	bool is_drill = admission->use == USE_DRILL;

	if (game->side == SIDE_NONE) {
		judge_stranger(runs, game);
		return;
	}
	if (is_drill != (runs->kind == RUNS_OF_DRILLS) &&
		(is_drill || admission->use != USE_NONE)) {
		set_aside(game, HIDES_NOTHING,
			memory_format("%s", is_drill ? admission->reason : "no drill"));
		return;
	}
	game->tells_of_crashes = admission->use != USE_NONE;
	game->has_broken_down = admission->has_broken_down[game->side];
	if (admission->use == USE_NONE ||
		(admission->use == USE_PLAY && runs->kind == RUNS_OF_GAMES))
		set_aside(game, hiding_of(admission, game->side),
			memory_format("%s", admission->reason));
	else if (is_drill &&
		(game->has_broken_down || admission->has_broken_down[side_other(game->side)]))
		set_aside(game, hiding_of(admission, game->side),
			memory_format("players broke down in it"));
}

/*
 * A game that both folders hold can show no difference. It is A's, unless all of B is such: then A
 * is a season that has taken tonight's games in.
 */
static void set_shared_aside(struct runs *runs)
{
	int *twins = import_find_shared(&runs->imports[GROUP_A], &runs->imports[GROUP_B]);
	struct run_game *of_b = runs->games.items + runs->ledgers[GROUP_A].games.count;
	int own[GROUPS] = { 0 }, shared = 0;

	ARRAY_EACH (game, &runs->games) {
		own[game->group] += game->side != SIDE_NONE;
		if (game->group == GROUP_B && twins[game->row] >= 0 &&
			(game->side == SIDE_NONE ||
				runs->games.items[twins[game->row]].side == SIDE_NONE))
			twins[game->row] = -1;
		shared += game->group == GROUP_B && twins[game->row] >= 0;
	}
	bool is_b_kept = shared == own[GROUP_B] && shared < own[GROUP_A];

	for (int row = 0; row < runs->ledgers[GROUP_B].games.count; row++) {
		if (twins[row] < 0)
			continue;
		struct run_game *copy = is_b_kept ? &runs->games.items[twins[row]] : &of_b[row];

		if (!copy->reason)
			set_aside(copy, HIDES_NOTHING,
				memory_format("the other run holds the same game"));
	}
	free(twins);
}

static void forget_games(struct runs *runs)
{
	ARRAY_EACH (game, &runs->games)
		free(game->reason);
	runs->games.count = 0;
}

static bool choose_games(struct runs *runs, enum runs_kind kind, struct error *err)
{
	forget_games(runs);
	runs->kind = kind;
	for (int group = 0; group < GROUPS; group++)
		for (int row = 0; row < runs->ledgers[group].games.count; row++)
			ARRAY_PUSH(&runs->games,
				(struct run_game){ group, row,
					.side = runs->team_ids[group] == NO_TEAM
						? SIDE_NONE
						: ledger_side(
							  &runs->ledgers[group].games.items[row],
							  runs->team_ids[group]) });
	set_shared_aside(runs);
	ARRAY_EACH (game, &runs->games)
		if (!game->reason)
			judge_game(runs, game);
	return strata_assign(runs, err);
}

static int count_use(const struct runs *runs, int group, enum game_use use)
{
	int count = 0;

	ARRAY_EACH (game, &runs->ledgers[group].games)
		count += game->admission.use == use &&
			ledger_side(game, runs->team_ids[group]) != SIDE_NONE;
	return count;
}

static bool is_drill(const struct runs *runs, int group)
{
	return count_use(runs, group, USE_DRILL) && !count_use(runs, group, USE_WHOLE) &&
		!count_use(runs, group, USE_PLAY);
}

static bool check_played(const struct runs *runs, int group, struct error *err)
{
	int team;

	ARRAY_EACH (game, &runs->games)
		if (game->group == group && game->has_broken_down)
			return true;
	return ledger_ask_team(&runs->ledgers[group], NO_TEAM, runs->teams[group], &team, err);
}

/* Only a release that records the settings has today's measures and model. */
static bool mixes_releases(const struct runs *runs)
{
	const char *a = runs->imports[GROUP_A].package.maker.version;
	const char *b = runs->imports[GROUP_B].package.maker.version;
	bool has[2] = { false };

	ARRAY_EACH (game, &runs->games) {
		const struct rows *matches = &runs->imports[game->group].matches;

		if (!game->reason && !rows_int(matches, game->row, "default_parameters"))
			has[*rows_text(matches, game->row, "settings") != '\0'] = true;
	}
	return (*a && *b && strcmp(a, b) != 0) || (has[0] && has[1]);
}

static bool check_models(const struct runs *runs, struct error *err)
{
	const char *a = runs->imports[GROUP_A].package.maker.model,
		   *b = runs->imports[GROUP_B].package.maker.model;

	return runs->mixes_releases || !*a || !*b || strcmp(a, b) == 0 ||
		strata_is_tested(runs, span_of("model")) ||
		error_set(err,
			"%s and %s were analysed with different models (%s and %s). Analyse both "
			"with one, or give --testing model if that is what you are testing",
			runs->folders[GROUP_A], runs->folders[GROUP_B], a, b);
}

bool runs_open(struct runs *runs, struct error *err)
{
	for (int group = 0; group < GROUPS; group++) {
		if (!import_open(runs->folders[group], tables_at, &runs->imports[group], err) ||
			!ledger_open(&runs->imports[group], &runs->ledgers[group], err))
			return false;
		runs->team_ids[group] = ledger_find_team(&runs->ledgers[group], runs->teams[group]);
	}
	bool drills[GROUPS] = { is_drill(runs, GROUP_A), is_drill(runs, GROUP_B) };

	if (!choose_games(runs, drills[GROUP_A] || drills[GROUP_B] ? RUNS_OF_DRILLS : RUNS_OF_GAMES,
		    err) ||
		!check_played(runs, GROUP_A, err) || !check_played(runs, GROUP_B, err))
		return false;
	for (int group = 0; group < GROUPS; group++)
		if (drills[group] && !count_use(runs, 1 - group, USE_DRILL) &&
			runs->team_ids[1 - group] != NO_TEAM)
			return error_set(err, "%s is a drill and %s is not", runs->folders[group],
				runs->folders[1 - group]);
	if (!runs->compared[GROUP_B] && runs->kind == RUNS_OF_GAMES &&
		!choose_games(runs, RUNS_OF_PLAY, err))
		return false;
	runs->mixes_releases = mixes_releases(runs);
	runs->are_unlike = !check_models(runs, err);
	return !runs->are_unlike;
}

bool runs_are_apart(const struct runs *runs)
{
	enum { ENOUGH_TRIES = 8 /* games of B, to have met some opponent from both ends */ };
	int unmatched[GROUPS] = { 0 };

	ARRAY_EACH (game, &runs->games)
		unmatched[game->group] += game->stratum > 0;
	return runs->are_unlike ||
		(!runs->compared[GROUP_B] && unmatched[GROUP_A] &&
			unmatched[GROUP_B] >= ENOUGH_TRIES);
}

bool runs_check(const struct runs *runs, struct error *err)
{
	const struct run_game *telling = NULL;

	if (runs->compared[GROUP_B])
		return true;
	ARRAY_EACH (game, &runs->games)
		if (game->group == GROUP_B && game->side != SIDE_NONE && !telling)
			telling = game;
	if (!telling)
		return error_set(err, "%s: %s never connected", runs->folders[GROUP_B],
			runs->teams[GROUP_B]);
	return error_set(err, "no game of %s in %s can be compared with %s (%s: %s)%s",
		runs->teams[GROUP_B], runs->folders[GROUP_B], runs->folders[GROUP_A],
		runs_game(runs, telling)->match, telling->reason,
		telling->stratum && !runs->pools && runs->kind != RUNS_OF_DRILLS
			? ". With --pool, all opponents count as one"
			: "");
}

void runs_close(struct runs *runs)
{
	forget_games(runs);
	free(runs->games.items);
	for (int group = 0; group < GROUPS; group++) {
		ledger_free(&runs->ledgers[group]);
		import_close(&runs->imports[group]);
	}
}
