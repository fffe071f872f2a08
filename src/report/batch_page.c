#include "report/batch_page.h"

#include "base/memory.h"
#include "report/batch_plots.h"
#include "report/team_page.h"

enum { MAPPED_TEAMS = 4 };

static const enum figure SHOWN[] = { FIGURE_GOALS, FIGURE_GOALS_AGAINST, FIGURE_XG,
	FIGURE_XG_AGAINST, FIGURE_POSSESSION, FIGURE_PASS_SUCCESS, FIGURE_COMPLETED,
	FIGURE_MISSED };

void batch_page_add(struct walk *walk, struct batch_page *batch)
{
	const struct rows *teams = walk_rows(walk, "teams");
	struct episode_tally tally = episode_tally(walk);

	if (tally.count) {
		ARRAY_PUSH(&batch->episodes.tallies, tally);
		match_list_note_damage(walk, &batch->matches);
		return;
	}
	match_list_add(walk, &batch->matches);
	standings_add(walk, &batch->standings);
	if (walk_objection(walk))
		return;
	for (int row = 0; row < teams->count; row++)
		for (int i = 0; i < FIGURES; i++)
			batch->totals[i] +=
				fmax(0, rows_number(teams, row, standing_figures[i].name));
	chances_add_onetwos(walk, SIDE_NONE, &batch->chances);
}

static void write_totals(const struct batch_page *batch, struct buffer *out)
{
	html_printf(out,
		"<div class=\"tiles\">\n"
		"<div class=\"card\"><b>%.0f</b><span class=\"dot completed\">One-twos "
		"completed</span><small>Give, run and return came off</small></div>\n"
		"<div class=\"card\"><b>%.0f</b><span class=\"dot attempted\">One-twos "
		"attempted</span><small>He gave and ran, in vain</small></div>\n"
		"<div class=\"card\"><b>%.0f</b><span class=\"dot missed\">One-twos "
		"missed</span><small>It was on, and he did not try</small></div>\n"
		"<div class=\"card\"><b>%.0f</b><span class=\"dot goal\">Goals</span><small>From "
		"%.0f shots</small></div>\n</div>\n",
		batch->totals[FIGURE_COMPLETED], batch->totals[FIGURE_ATTEMPTED],
		batch->totals[FIGURE_MISSED], batch->totals[FIGURE_GOALS],
		batch->totals[FIGURE_SHOTS]);
}

static void write_team(struct page *page, const struct standing *team)
{
	struct buffer *out = &page->body;
	char *name = team_page_name(team->unused.team),
	     *scouting = scout_page_name(team->unused.team);

	html_printf(out, "\n<tr><td class=\"text name\"><a href=\"report/%s.html\">%s</a>", name,
		team->unused.team);
	if (team->outings.count)
		html_printf(out, "<small><a href=\"report/%s.html\">How to play it</a></small>",
			scouting);
	free(name);
	free(scouting);
	chances_write_biggest(page, &team->chances);
	buffer_printf(out, "<td>%d<td>%d<td>%d<td>%d", team->outings.count, team->wins, team->draws,
		team->losses);
	for (int i = 0; i < COUNT_OF(SHOWN); i++) {
		buffer_puts(out, "<td>");
		page_number(standing_mean(team, SHOWN[i]), standing_figures[SHOWN[i]].format, out);
	}
}

static void write_teams(struct page *page, const struct standings *standings, int games)
{
	static const struct page_column CHANCE = { .label = "Biggest chance missed",
		.hint = "The choice that would have gained most over what the player did" };
	struct buffer *out = &page->body;

	if (!standings->teams.count)
		return;
	buffer_puts(out,
		"<div class=\"card wide\"><p class=\"note\">A team's name leads to what it should "
		"fix. From goals onwards, means per match.");
	if (standings->left_out)
		buffer_printf(out, " Left out as irregular, unfinished or damaged: %d of %d games.",
			standings->left_out, games);
	buffer_puts(out,
		"</p><div class=\"scroll\"><table class=\"sortable\" "
		"id=\"standings\"><thead><tr><th "
		"class=text>Team");
	page_heading(&CHANCE, out);
	buffer_puts(out, "<th>Played<th>Won<th>Drawn<th>Lost");
	for (int i = 0; i < COUNT_OF(SHOWN); i++)
		page_heading(&standing_figures[SHOWN[i]], out);
	buffer_puts(out, "<tbody>");
	ARRAY_EACH (team, &standings->teams)
		write_team(page, team);
	buffer_puts(out, "\n</table></div></div>\n");
}

static void add_unused(struct page *page, const struct batch_page *batch)
{
	int count = batch->standings.teams.count;
	const struct unused **teams = MEMORY_NEW(const struct unused *, count);

	for (int i = 0; i < count; i++)
		teams[i] = &batch->standings.teams.items[i].unused;
	page_section(page, "missed", "Missed one-twos");
	chances_write_list(page, "The biggest ones", &batch->chances);
	unused_list_pairs(page, teams, count);
	for (int i = 0; i < count && i < MAPPED_TEAMS; i++)
		unused_map_zones(page, teams[i]);
	free((void *)teams);
}

bool batch_page_write(struct walk *walk, struct batch_page *batch, struct plot_queue *plots,
	struct buffer *out, struct error *err)
{
	struct page page = { .walk = walk,
		.plots = plots,
		.root = "",
		.plot_folder = "plots",
		.name = "report",
		.title = "All matches" };
	int logs = walk->matches.count, games = logs - batch->episodes.tallies.count;

	standings_sort(&batch->standings);
	html_begin("Report · onetwo", "report/", out);
	html_printf(out, "<header><p>onetwo</p><h1>Report on %d %s</h1></header>\n", logs,
		games < logs        ? logs == 1 ? "log" : "logs"
			: logs == 1 ? "match"
				    : "matches");
	match_list_write_notices(&batch->matches, logs, games, &page.body);
	if (batch->standings.left_out < games)
		write_totals(batch, &page.body);
	page_section(&page, "teams", "Teams");
	write_teams(&page, &batch->standings, games);
	page_section(&page, "matches", "Matches");
	if (games)
		match_list_write(&batch->matches, &page.body);
	page_section(&page, "episodes", "Training and drills");
	episode_list_write(&batch->episodes, &page);
	page_section(&page, "compared", "Compared");
	batch_plots_add(&page, &batch->standings);
	if (batch->chances.count)
		add_unused(&page, batch);
	page_finish(&page, out);
	html_end(out);
	return link_write_playlists(&page, err);
}

void batch_page_free(struct batch_page *batch)
{
	standings_free(&batch->standings);
	match_list_free(&batch->matches);
	free(batch->episodes.tallies.items);
}
