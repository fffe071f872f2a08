#include "report/standings.h"

#include "report/hints.h"
#include "report/page/page_table.h"
#include "report/team_page.h"
#include "words/print.h"

/* A mean for a game takes whole games alone. A rate also takes those whose play counts. */
#define WHOLE " FILTER (WHERE reason IS NULL) "
#define PLAYED " FILTER (WHERE play_counts IS NOT 0) "

const char STANDINGS[] =
	"SELECT iif(side = 'l', left_team, right_team) AS name,"
	" count(*)" WHOLE "AS games, nullif(count(reason), 0) AS left_out,"
	" total(result = 'win')" WHOLE "AS won,"
	" total(result = 'draw')" WHOLE "AS drawn,"
	" total(result = 'loss')" WHOLE "AS lost,"
	" avg(goals)" WHOLE "AS goals,"
	" avg(goals_against)" WHOLE "AS goals_against,"
	" avg(xg)" WHOLE "AS xg,"
	" avg(xg_against)" WHOLE "AS xg_against,"
	" avg(onetwos_completed)" WHOLE "AS onetwos_completed,"
	" avg(onetwos_attempted)" WHOLE "AS onetwos_attempted,"
	" avg(onetwos_missed)" WHOLE "AS onetwos_missed,"
	" sum(passes)" PLAYED "AS passes,"
	" total(passes_completed)" PLAYED "/ sum(passes)" PLAYED
	"AS pass_success FROM teams JOIN matches USING (match) LEFT JOIN left_out USING (match) "
	"WHERE name IS NOT NULL AND match NOT IN (SELECT match FROM episodes) GROUP BY name ORDER "
	"BY games DESC, won DESC, count(*) DESC, name";

const char STANDINGS_LEFT_OUT[] =
	"SELECT (SELECT count(*) FROM matches) AS logs, total(is_training) AS training,"
	" total(NOT is_training) AS games, total(play_counts) AS in_rates "
	"FROM (SELECT match IN (SELECT match FROM episodes) AS is_training, play_counts"
	" FROM left_out)";

void standings_tell_left_out(const struct rows *left_out, struct buffer *out)
{
	int training = rows_int(left_out, 0, "training"), games = rows_int(left_out, 0, "games");
	int all = rows_int(left_out, 0, "logs") - training;

	if (games)
		buffer_printf(out,
			"Left out of the means as damaged, unfinished or irregular: %d of %d "
			"game%s.",
			games, all, plural(all));
	if (rows_int(left_out, 0, "in_rates"))
		buffer_printf(out, " The play of %d still counts in rates and findings.",
			rows_int(left_out, 0, "in_rates"));
	if (training)
		buffer_printf(out, "%sLeft out as training or drills: %d log%s.", games ? " " : "",
			training, plural(training));
}

static void write_team(struct page_cell cell)
{
	const char *team = cell_text(cell, "name");
	char *own = team_page_name(team), *scouting = scout_page_name(team);

	html_printf(&cell.page->body,
		"<a href=\"report/%s.html\">%s</a>"
		"<small><a href=\"report/%s.html\">How to play it</a></small>",
		own, team, scouting);
	free(own);
	free(scouting);
}

static const struct page_column COLUMNS[] = {
	{ "name", "Team", CELL_NAME, .write = write_team },
	{ "games", "Played", .format = CELL_PLAIN },
	{ "won", "Won", .format = CELL_WHOLE },
	{ "drawn", "Drawn", .format = CELL_WHOLE },
	{ "lost", "Lost", .format = CELL_WHOLE },
	{ "left_out", "Left out",
		.hint = "Games that count in no mean. The list of matches says why" },
	{ "goals", "Goals", .format = CELL_TENTHS },
	{ "goals_against", "Goals against", .format = CELL_TENTHS },
	{ "xg", "Expected goals", CELL_TENTHS, .hint = HINT_EXPECTED_GOALS },
	{ "xg_against", "Expected against", CELL_TENTHS,
		.hint = "The goals that the opponents' shots would bring on average" },
	{ "onetwos_completed", "One-twos completed", CELL_TENTHS, .hint = HINT_COMPLETED },
	{ "onetwos_missed", "One-twos missed", CELL_TENTHS, .hint = HINT_MISSED },
	{ "pass_success", "Passes completed", CELL_PERCENT, .of = "passes" },
	{ 0 },
};

void standings_write(struct page *page, const struct rows *standings)
{
	struct rows left_out = { 0 };
	struct buffer note = { 0 };

	walk_select(page->walk, STANDINGS_LEFT_OUT, NULL, &left_out);
	buffer_puts(&note,
		"A team's name leads to what it should fix. Goals and one-twos are means for a "
		"whole game. ");
	standings_tell_left_out(&left_out, &note);
	page_table_of_rows(page,
		&(struct page_table){
			.columns = COLUMNS, .note = note.text, .id = "standings", .style = "wide" },
		standings);
	free(note.text);
	rows_free(&left_out);
}
