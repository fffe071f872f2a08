/* A match's page: its header, its notices and the order of its sections. */
#include "base/memory.h"
#include "report/episode_list.h"
#include "report/page/match_page.h"
#include "report/page/viewer.h"
#include "report/sections.h"
#include "report/team_page.h"

/* Each side's row of teams.csv, and the cases that its shares rest on. */
static const char SIDES_AND_CASES[] =
	"SELECT * FROM teams LEFT JOIN (SELECT side, sum(chases_due) AS chases_due, "
	"sum(tackles_due) AS tackles_due,  sum(clearances_due) AS clearances_due FROM players "
	"GROUP BY side) USING (side) LEFT JOIN (SELECT side, sum(receptions) FILTER (WHERE third = "
	"'middle') AS receptions,  sum(receptions) FILTER (WHERE third = 'own') AS receptions_deep "
	" FROM space GROUP BY side) USING (side) LEFT JOIN (SELECT side, sum(outcome <> "
	"'won_back') AS shapes_due  FROM turnovers GROUP BY side) USING (side)";

/* A team that never connected has no page. */
static void write_team(const struct page *page, enum side side, struct buffer *out)
{
	const char *team = rows_text(&page->walk->matches, page->walk->match,
		side == SIDE_LEFT ? "left_team" : "right_team");
	char *name = team_page_name(team);

	if (*team)
		html_printf(out, "<span class=\"%s\"><a href=\"%s.html\">%s</a></span>",
			side_name(side), name, team);
	else
		html_printf(
			out, "<span class=\"%s\">%s</span>", side_name(side), page->teams[side]);
	free(name);
}

static void write_header(const struct page *page, int episodes, struct buffer *out)
{
	const struct rows *matches = &page->walk->matches;
	int row = page->walk->match;

	buffer_puts(out,
		"<header class=\"match\"><p><a href=\"../report.html\">← All "
		"matches</a></p>\n<h1>");
	write_team(page, SIDE_LEFT, out);
	buffer_puts(out, " <b>");
	if (episodes)
		buffer_printf(
			out, "v <small>%d episode%s</small>", episodes, episodes == 1 ? "" : "s");
	else
		match_page_score(matches, row, out);
	buffer_puts(out, "</b> ");
	write_team(page, SIDE_RIGHT, out);
	html_printf(out, "</h1>\n<p>%s · up to cycle %d</p></header>\n",
		rows_text(matches, row, "match"), rows_int(matches, row, "last_cycle"));
}

static void write_notices(struct page *page, int episodes)
{
	const struct rows *matches = &page->walk->matches;
	int row = page->walk->match;
	const char *message = rows_text(matches, row, "message");
	struct admission admission = walk_admission(page->walk);

	if (episodes)
		episode_list_write(page);
	else if (admission.reason && rows_is(matches, row, "status", "ok"))
		html_printf(&page->body,
			"<div class=\"card alert\"><b>This game is left out of standings and "
			"means:</b> %s.</div>\n",
			admission.reason);
	if (*message)
		html_printf(&page->body, "<div class=\"card alert\"><b>%s</b><p>%s</p></div>\n",
			rows_is(matches, row, "status", "partial")
				? "This log is damaged. The figures cover its whole frames only."
				: "A note on this log",
			message);
}

static void add_viewer(struct page *page)
{
	char *name = match_page_name(&page->walk->matches, page->walk->match);

	page_section(page, "watch", "Watch");
	buffer_puts(&page->body, "<link rel=\"stylesheet\" href=\"viewer.css\">\n");
	viewer_write_cards(&page->body);
	html_printf(&page->body,
		"<script defer src=\"%s.rows.js\"></script>\n<script defer "
		"src=\"viewer.js\"></script>\n",
		name);
	free(name);
}

/* With too little open play, maps, shape and stamina say nothing. */
static bool is_brief(struct page *page)
{
	enum { FEWEST_FLIGHTS = 40 }; /* about what 200 cycles have */

	return walk_rows(page->walk, "flights")->count < FEWEST_FLIGHTS;
}

void sections_write_page(
	struct walk *walk, struct plot_queue *plots, const char *plot_folder, struct buffer *out)
{
	struct page page = { .walk = walk,
		.plots = plots,
		.root = "../",
		.plot_folder = plot_folder,
		.teams = { match_page_team(&walk->matches, walk->match, SIDE_LEFT),
			match_page_team(&walk->matches, walk->match, SIDE_RIGHT) } };
	char *title = memory_format("%s v %s · onetwo", page.teams[0], page.teams[1]);
	int episodes = walk_rows(walk, "episodes")->count;
	bool brief = is_brief(&page);

	walk_select(walk, SIDES_AND_CASES, NULL, &page.sides);
	html_begin(title, "", out);
	write_header(&page, episodes, out);
	write_notices(&page, episodes);
	add_viewer(&page);
	sections_add_overview(&page);
	sections_add_choices(&page);
	if (!brief) {
		sections_add_attack(&page);
		sections_add_passing(&page);
		sections_add_heat_maps(&page);
	}
	if (!brief && !episodes) {
		sections_add_formation(&page);
		sections_add_defence(&page);
		sections_add_stamina(&page);
	}
	if (!brief || !episodes)
		sections_add_players(&page);
	page_finish(&page, out);
	if (!plots && !brief)
		buffer_puts(out,
			"<footer class=\"note\">This match has no plots. They need gnuplot, and in "
			"a large batch the option <code>--match-plots all</code>.</footer>\n");
	html_end(out);
	free(title);
}
