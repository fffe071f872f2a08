#include "report/chances.h"

#include "base/memory.h"
#include "report/page/link.h"
#include "report/page/pitch_map.h"
#include "words/row_words.h"

/* Fewer missed one-twos make no pattern on a map. */
enum { MAPPED_TEAMS = 4, FEWEST_FOR_A_MAP = 15 };

static void write_better(struct page_cell cell)
{
	html_printf(&cell.page->body, "%s", wording_of_decision(cell.rows, cell.row).better.text);
}

static void write_choice(struct page_cell cell)
{
	html_printf(&cell.page->body, "%s", wording_of_decision(cell.rows, cell.row).did.text);
}

static const struct page_column COLUMNS[] = {
	LINK_COLUMNS,
	{ "regret", "Goals to gain", CELL_GOALS,
		.hint = "How much more the better choice was worth than what he chose" },
	{ "best", "Better", CELL_WORDS, .write = write_better },
	{ "did", "He chose", CELL_WORDS, .write = write_choice },
	{ "best_p", "Comes off", CELL_CHANCE, .hint = "How often the better choice would succeed" },
	{ "seen", "Seen", CELL_WORDS,
		.hint = "Whether a view of the last three cycles had shown him the better choice" },
	{ 0 },
};

bool chances_write_decisions(struct page *page)
{
	static const struct page_table TABLE = { "Where most was to be gained",
		"SELECT match, 'decision' AS kind, frame, cycle, side, unum, regret,"
		" best, best_unum, best_p, did, did_unum, fault,"
		" CASE seen WHEN 1 THEN 'yes' WHEN 0 THEN 'no' END AS seen FROM decisions"
		" WHERE regret > 0 AND counted IS NOT 0 ORDER BY regret DESC, frame LIMIT 10",
		COLUMNS, .style = "wide chances" };
	size_t start = page->body.size;

	page_table(page, &TABLE, NULL);
	return page->body.size > start;
}

/* The missed one-twos of all games whose play counts, with the columns of decisions.csv. */
static const char MISSED[] =
	"SELECT match, 'onetwo' AS kind, frame, cycle, side, team,"
	" passer AS unum, unused AS regret, 'onetwo' AS best, wall AS best_unum,"
	" p_success AS best_p, substr(did, 1, instr(did || '_', '_') - 1) AS did,"
	" did_receiver AS did_unum, NULL AS fault,"
	" CASE wall_in_view WHEN 1 THEN 'yes' WHEN 0 THEN 'no' END AS seen,"
	" iif(side = 'l', passer_x, -passer_x) AS x, iif(side = 'l', passer_y, -passer_y) AS y"
	" FROM onetwos WHERE status = 'missed' AND unused IS NOT NULL"
	" AND match NOT IN (SELECT match FROM left_out WHERE NOT play_counts)";

static const char BIGGEST[] = "SELECT * FROM missed ORDER BY regret DESC, match, frame LIMIT 10";

static const struct page_table PAIRS = { "Pairs that miss it again and again",
	"SELECT team, unum, best_unum, count(*) AS times, sum(regret) AS goals FROM missed"
	" GROUP BY 1, 2, 3 HAVING times > 1 ORDER BY goals DESC, 1, 2, 3 LIMIT 12",
	.columns = (const struct page_column[]){
		{ "team", "Team", .format = CELL_NAME },
		{ "unum", "Passer", .format = CELL_PLAIN },
		{ "best_unum", "Wall", .format = CELL_PLAIN },
		{ "times", "Missed", .format = CELL_PLAIN },
		{ "goals", "Goals to gain", .format = CELL_GOALS },
		{ 0 },
	} };

static const char PLACES[] =
	"SELECT avg(x) AS x, avg(y) AS y, count(*) AS times, sum(regret) AS goals FROM missed"
	" WHERE team = ?1 GROUP BY round(x), round(y)";

static void link_all(struct page *page, const struct rows *rows)
{
	struct cue *cues = MEMORY_NEW(struct cue, rows->count);

	for (int row = 0; row < rows->count; row++) {
		cues[row] = link_cue_of_row("onetwo", rows, row);
		cues[row].caption = "A one-two was on";
	}
	buffer_puts(&page->body, "<p class=\"note\">");
	link_playlist(page,
		(struct playlist){
			"The biggest one-twos missed", .cues = cues, .count = rows->count },
		"Play the biggest ones");
	buffer_puts(&page->body, "</p>");
	free(cues);
}

static void map_places(struct page *page, const char *team)
{
	struct pitch_map map = { NULL, "By where the give would start. It attacks to the right.",
		"missed", .decimals = 2 };
	struct rows rows = { 0 };
	int missed = 0;

	walk_select(page->walk, PLACES, TEXTS(team), &rows);
	for (int row = 0; row < rows.count; row++)
		if (pitch_map_add(&map, rows_point(&rows, row, "x", "y"),
			    rows_number(&rows, row, "goals")))
			missed += rows_int(&rows, row, "times");
	char *title = memory_format("%s: goals to gain from %d missed", team, missed);

	map.title = title;
	if (missed >= FEWEST_FOR_A_MAP)
		pitch_map_write(&map, &page->body);
	free(title);
	rows_free(&rows);
}

void chances_write_onetwos(struct page *page, const struct rows *standings)
{
	struct rows rows = { 0 };

	if (!*page->walk->failure.text)
		database_derive(page->walk->database, "missed", MISSED, &page->walk->failure);
	walk_select(page->walk, BIGGEST, NULL, &rows);
	if (rows.count) {
		link_all(page, &rows);
		page_table_of_rows(page,
			&(struct page_table){
				"The biggest ones", .columns = COLUMNS, .style = "wide chances" },
			&rows);
		page_table(page, &PAIRS, NULL);
		for (int i = 0; i < standings->count && i < MAPPED_TEAMS; i++)
			map_places(page, rows_text(standings, i, "name"));
	}
	rows_free(&rows);
}
