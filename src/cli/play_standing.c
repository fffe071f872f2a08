/* How the builds of `onetwo play` stand: against each other, and against the baseline. */
#include <math.h>

#include "analysis/tables.h"
#include "base/memory.h"
#include "cli/play.h"
#include "store/csv/row.h"
#include "store/database.h"
#include "store/folder.h"
#include "words/print.h"

/* Without a stored baseline, the first of several builds is one. The others are candidates. */
static int first_candidate(const struct play *play)
{
	return !play->baseline && play->builds.count > 1;
}

bool play_has_baseline(const struct play *play)
{
	return play->baseline || play->builds.count > 1;
}

static bool is_ranking(const struct play *play)
{
	return play->builds.count - first_candidate(play) > 1;
}

static bool is_an_opponent(const struct play *play, const char *team)
{
	ARRAY_EACH (build, &play->builds)
		ARRAY_EACH (game, &build->games)
			if (strcmp(game->opponent, team) == 0)
				return true;
	return false;
}

/* The team with the builds' name; or else the only one that plays most games and is no opponent. */
static const char *choose_baseline_team(const struct play *play, const struct rows *teams)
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

static bool has_played_an_opponent(const struct play *play)
{
	ARRAY_EACH (build, &play->builds)
		ARRAY_EACH (game, &build->games)
			if (*build->team && *game->opponent)
				return true;
	return false;
}

static bool settle_baseline_team(struct play *play, const struct rows *teams, struct error *err)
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

bool play_find_baseline_team(struct play *play, struct error *err)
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
static void rank(struct play *play)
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

static int count_contenders(const struct play *play)
{
	int contenders = 0;

	for (int i = 0; i < play->builds.count; i++)
		contenders += play->placings[i].could_be_best;
	return contenders;
}

static int best_candidate(const struct play *play)
{
	return ranking_leader(play->placings, first_candidate(play), play->builds.count);
}

/* False until both runs have a game. */
static bool aim_verdict(struct play *play)
{
	const struct build *first = play->builds.items, *best = &first[best_candidate(play)];
	struct verdict *verdict = &play->verdict;

	verdict->folders[0] = play->baseline ? play->baseline : first->folder;
	verdict->teams[0] = play->baseline ? play->found_baseline_team : first->team;
	verdict->folders[1] = best->folder;
	verdict->teams[1] = best->team;
	return verdict->teams[0] && *verdict->teams[0] && *verdict->teams[1];
}

static bool has_met_all_from_both_ends(const struct play *play, const struct build *build)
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

void play_judge(struct play *play, bool *is_wanted)
{
	rank(play);
	bool is_open = is_ranking(play) && count_contenders(play) > 1;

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

static int compare_places(const void *first, const void *second, void *placings)
{
	int a = *(const int *)first, b = *(const int *)second;
	double value_a = fmax(((const struct placing *)placings)[a].value, -INFINITY);
	double value_b = fmax(((const struct placing *)placings)[b].value, -INFINITY);

	return value_a != value_b ? (value_a < value_b) - (value_a > value_b) : a - b;
}

/* The builds, best first. The caller frees it. */
static int *find_order(const struct play *play)
{
	int *order = MEMORY_NEW(int, play->builds.count);

	for (int i = 0; i < play->builds.count; i++)
		order[i] = i;
	qsort_r(order, (size_t)play->builds.count, sizeof *order, compare_places, play->placings);
	return order;
}

static void write_row(const struct build *build, const struct placing *placing, struct buffer *out)
{
	const double numbers[] = { placing->goal_difference, placing->value,
		placing->value - placing->margin, placing->value + placing->margin };

	row_write_text(build->name, out);
	buffer_puts(out, ",");
	row_write_text(build->team, out);
	buffer_printf(out, ",%d,%d,", placing->games, placing->forfeits);
	for (int i = 0; i < COUNT_OF(numbers); i++) {
		if (isfinite(numbers[i]))
			buffer_number(out, numbers[i], 3);
		buffer_puts(out, ",");
	}
	buffer_printf(out, "%d\n", placing->could_be_best);
}

static bool write_table(const struct play *play, const int *order, struct error *err)
{
	struct buffer table = { 0 };
	struct folder folder;

	buffer_puts(&table,
		"build,team,games,forfeits,goal_difference,adjusted_goal_difference,low,high,"
		"could_be_best\n");
	for (int i = 0; i < play->builds.count; i++)
		write_row(&play->builds.items[order[i]], &play->placings[order[i]], &table);
	bool written = folder_open(play->output, "play", &folder, err) &&
		folder_write(&folder, "builds.csv", table.text, err) &&
		folder_commit(&folder, NULL, err);

	folder_close(&folder);
	free(table.text);
	return written;
}

static void print_row(const struct play *play, int place, int build, int width)
{
	const struct placing *placing = &play->placings[build];
	struct buffer line = { 0 };

	buffer_printf(&line, "%2d. %-*s %6d", place, width, play->builds.items[build].name,
		placing->games);
	if (!isnan(placing->value))
		buffer_printf(&line, " %+16.2f %+9.2f", placing->goal_difference, placing->value);
	if (isfinite(placing->margin))
		buffer_printf(&line, "  %+5.2f to %+5.2f", placing->value - placing->margin,
			placing->value + placing->margin);
	else
		buffer_puts(&line, "  too few games");
	if (placing->forfeits)
		buffer_printf(&line, "  broke down in %d game%s", placing->forfeits,
			plural(placing->forfeits));
	print_line("%s", line.text);
	free(line.text);
}

static void print_ranking(const struct play *play, const int *order)
{
	int width = (int)strlen("Build");

	ARRAY_EACH (build, &play->builds)
		width = (int)fmax(width, (double)strlen(build->name));
	printf("    %-*s %6s %16s %9s  %g%% interval\n", width, "Build", "Games", "Goal difference",
		"Adjusted", 100 * (1 - play->verdict.alpha));
	for (int i = 0; i < play->builds.count; i++)
		print_row(play, i + 1, order[i], width);
}

static void print_contenders(const struct play *play, const int *order)
{
	int contenders = count_contenders(play), named = 0;
	struct buffer names = { 0 };

	for (int i = 0; i < play->builds.count; i++)
		if (play->placings[order[i]].could_be_best) {
			named++;
			buffer_printf(&names, "%s%s",
				named == 1                    ? ""
					: named == contenders ? " or "
							      : ", ",
				play->builds.items[order[i]].name);
		}
	print_line(contenders == 1 ? "The best build is %s."
				   : "The best build is %s; these games cannot tell which.",
		names.text);
	putchar('\n');
	free(names.text);
}

static bool has_unfair_game(const struct build *build)
{
	ARRAY_EACH (game, &build->games)
		if (game->is_in_tables && !game->is_fair)
			return true;
	return false;
}

int play_tell(struct play *play)
{
	int *order = find_order(play);
	struct error err;
	bool is_written = write_table(play, order, &err);

	if (is_written && (is_ranking(play) || !play_has_baseline(play)))
		print_ranking(play, order);
	if (is_written && is_ranking(play))
		print_contenders(play, order);
	free(order);
	if (!is_written)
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
