#include "report/batch_page.h"

#include "base/memory.h"
#include "page/match_page.h"
#include "report/batch_plots.h"

enum { LISTED_PROBLEMS = 5 };

static const enum figure MATCH_FIGURES[] = { FIGURE_XG, FIGURE_POSSESSION, FIGURE_COMPLETED,
	FIGURE_MISSED };

static void note_problem(const struct rows *matches, int row, struct batch_page *batch)
{
	const char *status = rows_text(matches, row, "status");

	if (batch->problem_count++ == LISTED_PROBLEMS)
		buffer_puts(&batch->problems, "<details><summary>The others</summary>\n");
	html_printf(&batch->problems, "<p><span class=\"badge %s\">%s</span> %s</p>\n", status,
		status, rows_text(matches, row, "message"));
}

/* Left and right in one cell, which sorts by the left. */
static void write_both(const struct rows *teams, enum figure figure, struct buffer *out)
{
	const struct page_column *column = &standing_figures[figure];
	bool is_count = figure == FIGURE_COMPLETED || figure == FIGURE_MISSED;

	buffer_puts(out, "<td>");
	for (enum side side = SIDE_LEFT; teams->count && side <= SIDE_RIGHT; side++) {
		int row = rows_find(teams, "side", side_name(side));

		buffer_puts(out, side == SIDE_RIGHT ? " : " : "");
		page_number(rows_number(teams, row, column->name),
			is_count ? CELL_WHOLE : column->format, out);
	}
}

static void write_match_row(struct walk *walk, struct buffer *out)
{
	const struct rows *matches = &walk->matches;
	int row = walk->match;
	const char *match = rows_text(matches, row, "match");
	const char *status = rows_text(matches, row, "status");
	char *name = match_page_name(matches, row);

	if (rows_is(matches, row, "status", "failed")) {
		html_printf(out, "<tr><td class=\"text name\" title=\"%s\">%s<td><td><td>", match,
			match);
	} else {
		html_printf(out,
			"<tr><td class=\"text name\" title=\"%s\"><a "
			"href=\"report/%s.html\">%s</a><td class=text>%s<td class=score "
			"data-sort=%d>",
			match, name, match, match_page_team(matches, row, SIDE_LEFT),
			rows_int(matches, row, "left_goals") -
				rows_int(matches, row, "right_goals"));
		match_page_score(matches, row, out);
		html_printf(out, "<td class=text>%s", match_page_team(matches, row, SIDE_RIGHT));
	}
	for (int i = 0; i < COUNT_OF(MATCH_FIGURES); i++)
		write_both(walk_rows(walk, "teams"), MATCH_FIGURES[i], out);
	html_printf(out, "<td class=text><span class=\"badge %s\" title=\"%s\">%s</span>\n", status,
		rows_text(matches, row, "message"), status);
	free(name);
}

static void note_chances(struct walk *walk, struct batch_page *batch)
{
	const struct rows *onetwos = walk_rows(walk, "onetwos");

	for (int row = 0; row < onetwos->count; row++) {
		double unused = rows_number(onetwos, row, "unused");
		int place = batch->chance_count;

		if (isnan(unused))
			continue;
		for (; place > 0 && batch->chances[place - 1].unused < unused; place--)
			batch->chances[place] = batch->chances[place - 1];
		batch->chances[place] =
			(struct missed_chance){ walk->match, rows_side(onetwos, row),
				rows_int(onetwos, row, "frame"), rows_int(onetwos, row, "cycle"),
				rows_int(onetwos, row, "passer"), rows_int(onetwos, row, "wall"),
				rows_number(onetwos, row, "p_success"), unused };
		batch->chance_count += batch->chance_count < BATCH_CHANCES;
	}
}

void batch_page_add(struct walk *walk, struct batch_page *batch)
{
	const struct rows *teams = walk_rows(walk, "teams");

	write_match_row(walk, &batch->match_rows);
	if (!rows_is(&walk->matches, walk->match, "status", "ok"))
		note_problem(&walk->matches, walk->match, batch);
	for (int row = 0; row < teams->count; row++)
		for (int i = 0; i < FIGURES; i++)
			batch->totals[i] +=
				fmax(0, rows_number(teams, row, standing_figures[i].name));
	standings_add(walk, &batch->standings);
	note_chances(walk, batch);
}

static void write_summary(const struct batch_page *batch, int matches, struct buffer *out)
{
	if (batch->problem_count) {
		html_printf(out,
			"<div class=\"card alert\"><b>%d of %d logs could not be read in "
			"full</b>\n",
			batch->problem_count, matches);
		buffer_puts(out, batch->problems.text);
		buffer_puts(out,
			batch->problem_count > LISTED_PROBLEMS ? "</details></div>\n" : "</div>\n");
	}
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

static void write_matches(const struct batch_page *batch, struct buffer *out)
{
	buffer_puts(out,
		"<div class=\"card wide\"><input type=\"search\" data-filter=\"match-list\" "
		"placeholder=\"Filter by name, team or status\" aria-label=\"Filter the "
		"matches\"><div class=\"scroll\"><table class=\"sortable\" "
		"id=\"match-list\"><thead><tr><th class=text>Match<th class=text>Left<th "
		"class=score>Score<th class=text>Right");
	for (int i = 0; i < COUNT_OF(MATCH_FIGURES); i++)
		html_printf(out, "<th>%s", standing_figures[MATCH_FIGURES[i]].label);
	buffer_printf(out, "<th class=text>Log<tbody>\n%s</table></div></div>\n",
		batch->match_rows.size ? batch->match_rows.text : "");
}

static void write_teams(const struct standings *standings, struct buffer *out)
{
	buffer_puts(out,
		"<div class=\"card wide\"><p class=\"note\">From goals onwards, means per match.");
	if (standings->left_out)
		html_printf(out, " Left out as damaged, unfinished or irregular: %d match%s.",
			standings->left_out, standings->left_out == 1 ? "" : "es");
	buffer_puts(out,
		"</p><div class=\"scroll\"><table class=\"sortable\"><thead><tr><th "
		"class=text>Team<th>Played<th>Won<th>Drawn<th>Lost");
	for (int i = 0; i < FIGURES; i++)
		html_printf(out, "<th>%s", standing_figures[i].label);
	buffer_puts(out, "<tbody>");
	ARRAY_EACH (team, &standings->teams) {
		html_printf(out, "\n<tr><td class=text>%s<td>%d<td>%d<td>%d<td>%d",
			team->unused.team, team->outings.count, team->wins, team->draws,
			team->losses);
		for (enum figure figure = 0; figure < FIGURES; figure++) {
			buffer_puts(out, "<td>");
			page_number(
				standing_mean(team, figure), standing_figures[figure].format, out);
		}
	}
	buffer_puts(out, "\n</table></div></div>\n");
}

static void write_chances(
	const struct batch_page *batch, const struct rows *matches, struct buffer *out)
{
	buffer_puts(out,
		"<div class=\"card\"><h3>The biggest chances missed</h3><div "
		"class=\"scroll\"><table class=\"sortable\"><thead><tr><th>Clip<th "
		"class=text>Team<th class=text>Against<th class=text>Who<th>Success<th>Unused "
		"(goals)<tbody>\n");
	for (int i = 0; i < batch->chance_count; i++) {
		const struct missed_chance *chance = &batch->chances[i];
		char *name = match_page_name(matches, chance->match);

		html_printf(out,
			"<tr><td data-sort=%d><a href=\"report/%s.html#moment=onetwo-%d-%s\">▸ "
			"%d</a><td "
			"class=text>%s<td class=text>%s<td class=text>%d ⇄ %d<td>",
			chance->cycle, name, chance->frame, side_name(chance->side), chance->cycle,
			match_page_team(matches, chance->match, chance->side),
			match_page_team(matches, chance->match, side_other(chance->side)),
			chance->passer, chance->wall);
		page_number(chance->p_success, CELL_PERCENT, out);
		html_printf(out, "<td>%.3f\n", chance->unused);
		free(name);
	}
	buffer_puts(out, "</table></div></div>\n");
}

static void add_unused(struct page *page, const struct batch_page *batch)
{
	int count = batch->standings.teams.count;
	const struct unused **teams = MEMORY_NEW(const struct unused *, count);

	for (int i = 0; i < count; i++)
		teams[i] = &batch->standings.teams.items[i].unused;
	page_section(page, "missed", "Missed one-twos");
	write_chances(batch, &page->walk->matches, &page->body);
	unused_list_pairs(page, teams, count);
	batch_plots_add_zones(page, &batch->standings);
	free((void *)teams);
}

void batch_page_write(
	struct walk *walk, struct batch_page *batch, struct plot_queue *plots, struct buffer *out)
{
	struct page page = { .walk = walk, .plots = plots, .root = "", .plot_folder = "plots" };
	int matches = walk->matches.count;

	standings_sort(&batch->standings);
	html_begin("Match report · onetwo", "report/", out);
	html_printf(out, "<header><p>onetwo</p><h1>Report on %d match%s</h1></header>\n", matches,
		matches == 1 ? "" : "es");
	write_summary(batch, matches, &page.body);
	page_section(&page, "matches", "Matches");
	write_matches(batch, &page.body);
	page_section(&page, "teams", "Teams");
	if (batch->standings.teams.count)
		write_teams(&batch->standings, &page.body);
	batch_plots_add_teams(&page, &batch->standings);
	if (batch->chance_count)
		add_unused(&page, batch);
	page_finish(&page, out);
	html_end(out);
}

void batch_page_free(struct batch_page *batch)
{
	standings_free(&batch->standings);
	free(batch->match_rows.text);
	free(batch->problems.text);
}
