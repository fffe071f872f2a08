#include "report/page/link.h"

#include "base/file.h"
#include "base/memory.h"
#include "report/page/match_page.h"

struct cue link_cue_of_row(const char *kind, const struct rows *rows, int row)
{
	return (struct cue){ .match = rows_text(rows, row, "match"),
		.kind = kind,
		.frame = rows_int(rows, row, "frame"),
		.cycle = rows_int(rows, row, "cycle"),
		.side = rows_side(rows, row),
		.unum = rows_int(rows, row, "unum") };
}

static const char *way_to_pages(const struct page *page)
{
	return *page->root ? "" : "report/";
}

void link_cue(struct page *page, const struct cue *cue, const char *text)
{
	const struct rows *matches = &page->walk->matches;
	int row = import_find(&page->walk->database->import, cue->match);
	char *name = match_page_name(matches, row);
	struct buffer address = { 0 };

	cue_write_address(cue, &address);
	html_printf(&page->body, "<a class=\"watch\" href=\"%s%s.html#%s\">", way_to_pages(page),
		name, address.text);
	if (text)
		html_printf(&page->body, "%s</a>", text);
	else
		html_printf(&page->body, "%s%sv %s, cycle %d</a>",
			cue->side == SIDE_NONE ? match_page_team(matches, row, SIDE_LEFT) : "",
			cue->side == SIDE_NONE ? " " : "",
			match_page_team(
				matches, row, cue->side == SIDE_RIGHT ? SIDE_LEFT : SIDE_RIGHT),
			cue->cycle);
	free(address.text);
	free(name);
}

void link_write_moment(struct page_cell cell)
{
	struct cue cue = link_cue_of_row(cell_text(cell, "kind"), cell.rows, cell.row);
	char *cycle = memory_format("cycle %d", cue.cycle);

	link_cue(cell.page, &cue, cell.page->teams[SIDE_LEFT] ? cycle : NULL);
	free(cycle);
}

/* On his match's page, it leads to all his moments. */
void link_write_player(struct page_cell cell)
{
	struct page *page = cell.page;
	enum side side = rows_side(cell.rows, cell.row);
	int match = import_find(&page->walk->database->import, cell_text(cell, "match"));
	const char *team = match_page_team(&page->walk->matches, match, side);
	int unum = cell_int(cell, "unum");

	if (page->teams[SIDE_LEFT])
		html_printf(&page->body,
			"<a class=\"team %s\" href=\"#list=all&amp;team=%s&amp;player=%d\">"
			"<span>%s</span> %d</a>",
			side_name(side), side_name(side), unum, team, unum);
	else
		html_printf(&page->body, "%s %d", team, unum);
}

static int place_of_game(struct page *page, const char *match)
{
	const struct rows *matches = &page->walk->matches;
	struct page_lists *lists = &page->lists;
	int row = import_find(&page->walk->database->import, match);

	if (!lists->places)
		lists->places = MEMORY_NEW(int, matches->count);
	if (!lists->places[row]) {
		char *name = match_page_name(matches, row);

		buffer_printf(&lists->games, "{page: '%s', about: '", name);
		cue_write_key("match", match, &lists->games);
		cue_write_key("l", match_page_team(matches, row, SIDE_LEFT), &lists->games);
		cue_write_key("r", match_page_team(matches, row, SIDE_RIGHT), &lists->games);
		buffer_puts(&lists->games, "'},\n");
		lists->places[row] = ++lists->game_count;
		free(name);
	}
	return lists->places[row] - 1;
}

void link_playlist(struct page *page, struct playlist playlist, const char *text)
{
	char *back = memory_format(
		"%s%s.html#%s", *page->root ? "" : "../", page->name, page->section_id);
	int *games = MEMORY_NEW(int, playlist.count);

	for (int i = 0; i < playlist.count; i++)
		games[i] = place_of_game(page, playlist.cues[i].match);
	playlist.back = back;
	playlist.back_name = page->title;
	playlist_write_text(&playlist, games, &page->lists.texts);
	buffer_puts(&page->lists.texts, ",\n");
	html_printf(&page->body,
		"<a class=\"watch playlist\" href=\"%s%s?of=%s&amp;list=%d\">%s</a>",
		way_to_pages(page), PLAYLIST_PAGE, page->name, page->lists.count++, text);
	free(games);
	free(back);
}

bool link_write_playlists(struct page *page, struct error *err)
{
	struct page_lists *lists = &page->lists;
	char *path = memory_format("%s/report/%s.lists.js", page->walk->folder, page->name);
	struct buffer script = { 0 };

	if (lists->game_count)
		buffer_printf(&script, "var GAMES = [\n%s], PLAYLISTS = [\n%s];\n",
			lists->games.text, lists->texts.text);
	bool fine = !script.size || file_write(path, script.text, script.size, err);

	free(script.text);
	free(path);
	free(lists->games.text);
	free(lists->texts.text);
	free(lists->places);
	return fine;
}
