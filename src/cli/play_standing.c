/* How the builds of `onetwo play` stand: against each other, and against the baseline. */
#include <math.h>

#include "analysis/tables.h"
#include "base/memory.h"
#include "cli/play.h"
#include "store/database.h"
#include "words/print.h"

/* Without a stored baseline, the first of several builds is one. The others are candidates. */
static int first_candidate(const struct play_night *play)
{
	return !play->baseline && play->builds.count > 1;
}

bool play_has_baseline(const struct play_night *play)
{
	return play->baseline || play->builds.count > 1;
}

static bool is_ranking(const struct play_night *play)
{
	return play->builds.count - first_candidate(play) > 1;
}

static bool is_an_opponent(const struct play_night *play, const char *team)
{
	ARRAY_EACH (build, &play->builds)
		ARRAY_EACH (game, &build->games)
			if (strcmp(game->opponent, team) == 0)
				return true;
	return false;
}

/* The team with the builds' name; or else the only one that plays most games and is no opponent. */
static const char *choose_baseline_team(const struct play_night *play, const struct rows *teams)
{
	const char *chosen = NULL;
	int choices = 0;

	ARRAY_EACH (build, &play->builds)
		if (rows_find(teams, "team", build->team) >= 0 &&
			!is_an_opponent(play, build->team))
			return build->team;
	for (int row = 0; row < teams->count; row++)
		if (rows_int(teams, row, "plays_most") &&
			!is_an_opponent(play, rows_text(teams, row, "team"))) {
			chosen = rows_text(teams, row, "team");
			choices++;
		}
	return choices == 1 ? chosen : NULL;
}

static bool has_played_an_opponent(const struct play_night *play)
{
	ARRAY_EACH (build, &play->builds)
		ARRAY_EACH (game, &build->games)
			if (*build->team && *game->opponent)
				return true;
	return false;
}

static bool settle_baseline_team(
	struct play_night *play, const struct rows *teams, struct error *err)
{
	const char *team = play->baseline_team;

	if (team && rows_find(teams, "team", team) < 0)
		return error_set(
			err, "%s: has no game of a team called '%s'", play->baseline, team);
	if (!team && !has_played_an_opponent(play))
		return true;
	if (!team && !(team = choose_baseline_team(play, teams)))
		return error_set(err,
			"%s: it is not clear which of its teams is the baseline; name it with "
			"--team",
			play->baseline);
	play->found_baseline_team = memory_format("%s", team);
	return true;
}

bool play_find_baseline_team(struct play_night *play, struct error *err)
{
	static const char TEAMS_SQL[] =
		"SELECT team, 2 * count(*) > (SELECT count(*) FROM matches) AS plays_most "
		"FROM teams WHERE team IS NOT NULL GROUP BY team";
	struct database database;
	struct rows teams = { 0 };

	if (!play->baseline || play->found_baseline_team)
		return true;
	bool fine = database_open(play->baseline, tables_at, &database, err) &&
		database_select(&database, TEAMS_SQL, NULL, &teams, err) &&
		settle_baseline_team(play, &teams, err);

	rows_free(&teams);
	database_close(&database);
	return fine;
}

/* A game that the opponent spoiled says nothing about the build. */
static void rank(struct play_night *play)
{
	ARRAY(struct ranked_game) games = { 0 };

	for (int i = 0; i < play->builds.count; i++)
		ARRAY_EACH (game, &play->builds.items[i].games)
			if (game->has_broken_down || (game->is_fair && isfinite(game->adjusted)))
				ARRAY_PUSH(&games,
					(struct ranked_game){ i,
						rota_opponent(game->number, play->opponents.count),
						game->has_broken_down, game->adjusted,
						game->goals - game->goals_against });
	ranking_judge(&(struct ranking_request){ games.items, games.count, play->builds.count,
			      play->opponents.count, play->verdict.alpha },
		play->placings);
	free(games.items);
}

static int best_candidate(const struct play_night *play)
{
	return ranking_leader(play->placings, first_candidate(play), play->builds.count);
}

/* False until both runs have a game. */
static bool aim_verdict(struct play_night *play)
{
	const struct build *first = play->builds.items, *best = &first[best_candidate(play)];
	struct verdict *verdict = &play->verdict;

	verdict->folders[0] = play->baseline ? play->baseline : first->folder;
	verdict->teams[0] = play->baseline ? play->found_baseline_team : first->team;
	verdict->folders[1] = best->folder;
	verdict->teams[1] = best->team;
	return verdict->teams[0] && *verdict->teams[0] && *verdict->teams[1];
}

static bool has_met_all_from_both_ends(const struct play_night *play, const struct build *build)
{
	int fixtures = SIDES * play->opponents.count, met = 0;
	bool *has_met = MEMORY_NEW(bool, fixtures);

	ARRAY_EACH (game, &build->games) {
		met += !has_met[(game->number - 1) % fixtures];
		has_met[(game->number - 1) % fixtures] = true;
	}
	free(has_met);
	return met == fixtures;
}

void play_judge(struct play_night *play, bool *is_wanted)
{
	rank(play);
	bool is_open =
		is_ranking(play) && ranking_contenders(play->placings, play->builds.count) > 1;

	for (int i = 0; i < play->builds.count; i++)
		is_wanted[i] = play->plays_on || !play_has_baseline(play) ||
			(is_open && play->placings[i].could_be_best) ||
			!has_met_all_from_both_ends(play, &play->builds.items[i]);
	if (play->plays_on || !play_has_baseline(play) ||
		(aim_verdict(play) && verdict_is_reached(&play->verdict)))
		return;
	is_wanted[best_candidate(play)] = true;
	is_wanted[0] |= !play->baseline;
}

static bool has_unfair_game(const struct build *build)
{
	ARRAY_EACH (game, &build->games)
		if (game->is_in_tables && !game->is_fair)
			return true;
	return false;
}

int play_tell(struct play_night *play)
{
	struct error err;

	if (!play_ranking_tell(play, is_ranking(play) || !play_has_baseline(play), &err))
		return message_fail(&err);
	if (!play_has_baseline(play)) {
		print_line("Tables: %s/*.csv", play->builds.items->folder);
		if (!play->no_plots)
			print_line("Report: %s/report.html", play->builds.items->folder);
		return has_unfair_game(play->builds.items) ? EXIT_DAMAGED_LOGS : EXIT_DONE;
	}
	if (aim_verdict(play))
		return verdict_tell(&play->verdict, play->output);
	message_say("there is no verdict, since a build has no game in which both teams played");
	return EXIT_CANNOT_RUN;
}
