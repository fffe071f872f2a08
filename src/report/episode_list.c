#include "report/episode_list.h"

#include "report/page/match_page.h"
#include "report/page/page_table.h"

static void write_log(struct page_cell cell)
{
	const struct rows *matches = &cell.page->walk->matches;
	int row = import_find(&cell.page->walk->database->import, cell_text(cell, "match"));
	char *name = match_page_name(matches, row);

	html_printf(&cell.page->body, "<a href=\"report/%s.html\">%s</a><small>%s v %s</small>",
		name, cell_text(cell, "match"), match_page_team(matches, row, SIDE_LEFT),
		match_page_team(matches, row, SIDE_RIGHT));
	free(name);
}

/* The viewer's sentences for these endings are in story.js. */
static const struct page_column COLUMNS[] = {
	{ "match", "Log", CELL_NAME, .write = write_log },
	{ "total", "Episodes", .format = CELL_PLAIN },
	{ "goal", "Goal", .hint = "For the side that began with the ball" },
	{ "conceded", "Conceded", .format = CELL_PLAIN },
	{ "caught", "Caught", .hint = "By the keeper" },
	{ "lost", "Ball lost", .format = CELL_PLAIN },
	{ "out", "Ball out", .format = CELL_PLAIN },
	{ "whistle", "Whistle", .format = CELL_PLAIN },
	{ "time", "Time up", .format = CELL_PLAIN },
	{ "reset", "Reset", .hint = "By the trainer, with the ball in play" },
	{ "unfinished", "Unfinished", .format = CELL_PLAIN },
	{ 0 },
};

#define ENDED(outcome) ", nullif(sum(outcome = '" outcome "'), 0) AS " outcome

static const char ENDINGS[] = "SELECT match, count(*) AS total" ENDED("goal") ENDED("conceded")
	ENDED("caught") ENDED("lost") ENDED("out") ENDED("whistle") ENDED("time") ENDED("reset")
		ENDED("unfinished") " FROM episodes GROUP BY match ORDER BY match";

void episode_list_write(struct page *page)
{
	bool is_own_page = page->teams[SIDE_LEFT];

	page_table(page,
		&(struct page_table){ "How the episodes ended", ENDINGS, COLUMNS + is_own_page,
			"This is training or a drill, and no game. Each episode starts afresh, no "
			"score is kept, and nothing counts in the standings.",
			"endings", .style = is_own_page ? "alert" : "wide" },
		NULL);
}
