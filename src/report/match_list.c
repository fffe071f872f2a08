#include "report/match_list.h"

#include "base/memory.h"
#include "report/page/match_page.h"
#include "report/page/page_table.h"

enum { OPEN_LINES = 3 };

static void write_link(struct page_cell cell)
{
	const struct rows *matches = &cell.page->walk->matches;
	int row = import_find(&cell.page->walk->database->import, cell_text(cell, "match"));
	struct buffer *out = &cell.page->body;
	char *name = match_page_name(matches, row);

	html_printf(out, "<a href=\"report/%s.html\">%s <b>", name,
		match_page_team(matches, row, SIDE_LEFT));
	match_page_score(matches, row, out);
	html_printf(out, "</b> %s</a>", match_page_team(matches, row, SIDE_RIGHT));
	free(name);
}

static void write_damage(struct page_cell cell)
{
	const char *status = cell_text(cell, "status");

	html_printf(&cell.page->body, "<span class=\"badge %s\">%s</span> %s", status, status,
		cell_text(cell, "message"));
}

static void write_reason(struct page_cell cell)
{
	write_link(cell);
	html_printf(&cell.page->body, ": %s <small>%s</small>", cell_text(cell, "reason"),
		cell_text(cell, "match"));
}

/* `what` follows "3 of 20". */
static void write_notice(
	struct page *page, const char *what, const char *sql, void (*write_line)(struct page_cell))
{
	struct buffer *out = &page->body;
	struct rows rows = { 0 };

	walk_select(page->walk, sql, NULL, &rows);
	if (rows.count)
		html_printf(out, "<div class=\"card alert\"><b>%d of %d %s</b>", rows.count,
			page->walk->matches.count, what);
	for (int row = 0; row < rows.count; row++) {
		buffer_puts(out, row == OPEN_LINES ? "<details><summary>The others</summary>" : "");
		buffer_puts(out, "\n<p>");
		write_line((struct page_cell){ page, &rows, .row = row });
		buffer_puts(out, "</p>");
	}
	if (rows.count)
		buffer_puts(out, rows.count > OPEN_LINES ? "</details></div>\n" : "</div>\n");
	rows_free(&rows);
}

void match_list_write_notices(struct page *page)
{
	write_notice(page, "logs could not be read in full",
		"SELECT status, message FROM matches WHERE status <> 'ok'", write_damage);
	write_notice(page, "logs are of irregular or unfinished games",
		"SELECT match, reason FROM matches JOIN left_out USING (match) WHERE status = 'ok'"
		" AND match NOT IN (SELECT match FROM episodes) ORDER BY matches.rowid",
		write_reason);
}

static void write_match(struct page_cell cell)
{
	if (!rows_is(cell.rows, cell.row, "status", "failed"))
		write_link(cell);
	html_printf(&cell.page->body, "<small class=sort-key>%s</small>", cell_text(cell, "match"));
}

static void write_notes(struct page_cell cell)
{
	static const struct {
		const char *column, *mark, *name;
	} INCIDENTS[] = {
		{ "red_cards", "booking red", "red" },
		{ "yellow_cards", "booking", "yellow" },
		{ "disconnects", "gone", "disconnected" },
	};
	const char *status = cell_text(cell, "status");
	struct buffer *out = &cell.page->body;

	if (!rows_is(cell.rows, cell.row, "status", "ok"))
		html_printf(out, "<span class=\"badge %s\">%s</span> ", status, status);
	else if (*cell_text(cell, "reason"))
		html_printf(out, "<span class=\"badge partial\">left out</span><small>%s</small> ",
			cell_text(cell, "reason"));
	for (int i = 0; i < COUNT_OF(INCIDENTS); i++)
		if (cell_int(cell, INCIDENTS[i].column))
			html_printf(out, "<span><i class=\"mark %s\"></i> %d %s</span> ",
				INCIDENTS[i].mark, cell_int(cell, INCIDENTS[i].column),
				INCIDENTS[i].name);
}

/* The column has the left team's figure, and the statement's next column the right team's. */
static void write_both(struct page_cell cell)
{
	int left = rows_column(cell.rows, cell.column->name);

	for (int side = 0; side < SIDES; side++) {
		buffer_puts(&cell.page->body, side ? " : " : "");
		page_number(rows_number(cell.rows, cell.row, rows_name(cell.rows, left + side)),
			cell.column->format, &cell.page->body);
	}
}

void match_list_write(struct page *page)
{
	static const struct page_column COLUMNS[] = {
		{ "match", "Match", CELL_NAME, .write = write_match },
		{ "status", "Notes", CELL_WORDS, .write = write_notes },
		{ "xg", "Expected goals", CELL_TENTHS, .write = write_both },
		{ "possession", "Possession", CELL_PERCENT, .write = write_both },
		{ "completed", "One-twos completed", CELL_WHOLE, .write = write_both },
		{ "missed", "One-twos missed", CELL_WHOLE, .write = write_both },
		{ 0 },
	};
	static const struct page_table TABLE = {
		.sql = "SELECT m.match, status, reason, l.red_cards + r.red_cards AS red_cards,"
		       " l.yellow_cards + r.yellow_cards AS yellow_cards,"
		       " l.disconnects + r.disconnects AS disconnects,"
		       " l.xg, r.xg AS right_xg, l.possession, r.possession AS right_possession,"
		       " l.onetwos_completed AS completed, r.onetwos_completed AS right_completed,"
		       " l.onetwos_missed AS missed, r.onetwos_missed AS right_missed "
		       "FROM matches AS m LEFT JOIN left_out USING (match)"
		       " LEFT JOIN teams AS l ON l.match = m.match AND l.side = 'l'"
		       " LEFT JOIN teams AS r ON r.match = m.match AND r.side = 'r' "
		       "WHERE m.match NOT IN (SELECT match FROM episodes) ORDER BY m.rowid",
		.columns = COLUMNS,
		.id = "match-list",
		.style = "wide",
		.filter = "Filter by team, name or note",
	};

	page_table(page, &TABLE, NULL);
}
