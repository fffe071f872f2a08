#include "report/summary.h"

#include "analysis/tables.h"
#include "report/episode_summary.h"
#include "report/standings.h"
#include "words/print.h"

enum { MOST_MATCHES_LISTED = 12, MOST_TEAMS_LISTED = 20, NAME_WIDTH = 28 };

static const char EACH_MATCH[] = "SELECT match, side, ifnull(team, '(no team)') AS team, goals,"
				 " onetwos_completed AS completed, onetwos_attempted AS attempted,"
				 " onetwos_missed AS missed FROM teams";

static void list_matches(const struct rows *rows)
{
	print_line("  %-*s %6s   one-twos: completed  attempted  missed", NAME_WIDTH, "", "goals");
	for (int i = 0; i < rows->count; i++) {
		if (rows_side(rows, i) == SIDE_LEFT)
			print_line("%s", rows_text(rows, i, "match"));
		print_line("  %-*s %6s %21s %10s %7s", NAME_WIDTH, rows_text(rows, i, "team"),
			rows_text(rows, i, "goals"), rows_text(rows, i, "completed"),
			rows_text(rows, i, "attempted"), rows_text(rows, i, "missed"));
	}
}

static void list_teams(const struct rows *rows)
{
	int count = 0;

	while (count < rows->count && rows_int(rows, count, "games"))
		count++;
	if (count)
		print_line("%-*s %6s  goals   one-twos: completed  attempted  missed",
			NAME_WIDTH - 4, "Means per game", "games");
	for (int i = 0; i < count && i < MOST_TEAMS_LISTED; i++)
		print_line("%-*s %6d %6.2f %21.1f %10.1f %7.1f", NAME_WIDTH - 4,
			rows_text(rows, i, "name"), rows_int(rows, i, "games"),
			rows_number(rows, i, "goals"), rows_number(rows, i, "onetwos_completed"),
			rows_number(rows, i, "onetwos_attempted"),
			rows_number(rows, i, "onetwos_missed"));
	if (count > MOST_TEAMS_LISTED)
		print_line("and %d more in teams.csv", count - MOST_TEAMS_LISTED);
}

static bool tell_left_out(struct database *database, struct rows *rows, struct error *err)
{
	struct buffer text = { 0 };
	bool fine = database_select(database, STANDINGS_LEFT_OUT, NULL, rows, err);

	standings_tell_left_out(rows, &text);
	if (text.size)
		print_line("%s", text.text);
	free(text.text);
	return fine;
}

static bool list_figures(const char *folder, bool lists_matches, struct error *err)
{
	struct database database;
	struct rows rows = { 0 };
	bool is_drill;
	bool fine = database_open(folder, tables_at, &database, err) &&
		episode_summary_print(&database, &is_drill, err);

	if (fine && !is_drill) {
		fine = database_select(
			&database, lists_matches ? EACH_MATCH : STANDINGS, NULL, &rows, err);
		if (fine && lists_matches)
			list_matches(&rows);
		else if (fine)
			list_teams(&rows);
		fine = fine && (lists_matches || tell_left_out(&database, &rows, err));
	}
	putchar('\n');
	rows_free(&rows);
	database_close(&database);
	return fine;
}

bool summary_print(const char *folder, struct log_counts counts, struct error *err)
{
	int matches = counts.logs - counts.failed;

	if (matches && !list_figures(folder, matches <= MOST_MATCHES_LISTED, err))
		return false;
	printf("%d log%s: %d ok", counts.logs, plural(counts.logs), matches - counts.partial);
	if (counts.partial)
		printf(", %d partial", counts.partial);
	if (counts.failed)
		printf(", %d failed", counts.failed);
	if (counts.reused)
		printf("; %d unchanged since the last run", counts.reused);
	putchar('\n');
	return true;
}
