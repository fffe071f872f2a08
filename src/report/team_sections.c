#include "report/team_sections.h"

#include "base/memory.h"
#include "game/zone.h"
#include "report/occasions.h"
#include "report/team_map.h"
#include "verdicts/team/findings.h"
#include "verdicts/wording.h"
#include "words/choice_words.h"

static void write_finding(struct team_page *team, const struct finding *finding)
{
	struct buffer title = { 0 }, *out = &team->page.body;

	buffer_puts(out, "<li class=\"card\"><p class=\"stake\">");
	if (isnan(finding->cost))
		buffer_puts(out, "Cost not measured");
	else
		buffer_printf(
			out, "<b>%.*f</b> goals a game", finding_decimals(finding), finding->cost);
	html_printf(out,
		"<small>%s</small><small>in %d of %d games</small></p><div><p "
		"class=\"finding\">%s</p>\n",
		finding_sureness(finding), finding->games_seen, finding->games, finding->text);
	if (finding->measure)
		html_printf(out, "<p class=\"note\">%s: %s</p>\n", measures[finding->measure].name,
			measures[finding->measure].doc);
	wording_title(team->scope, &title);
	buffer_printf(&title, ": %.*s", finding->core, finding->text);
	team_links_write(team, title.text, &finding->moments);
	buffer_puts(out, "</div>\n");
	free(title.text);
}

static void write_findings(struct team_page *team, const struct standards *standards)
{
	struct buffer *out = &team->page.body;
	struct findings findings;

	findings_search(team->scope, standards, &findings);
	if (findings.list.count) {
		buffer_puts(out,
			"<p class=\"note\">Each has the goals that a fix should gain, where that "
			"has been measured. They overlap, so do not add them up.</p>\n"
			"<ol class=\"findings wide\">\n");
		ARRAY_EACH (finding, &findings.list)
			write_finding(team, finding);
		buffer_puts(out, "</ol>\n");
	} else {
		html_printf(out, "<p class=\"card\">%s</p>\n", findings_none(team->scope));
	}
	findings_free(&findings);
}

/* "Corners, long" or "No. 7 in central midfield". The caller frees it. */
static char *label_of(struct page_cell cell)
{
	struct pattern pattern = occasions_pattern(cell);
	const struct term *what = pattern.terms[FACET_WHAT], *how = pattern.terms[FACET_HOW];
	char *label = pattern.players ? memory_format("No. %d %s", cell_int(cell, "unum"),
						wording_zone(cell_int(cell, "third") * ZONE_LANES +
							cell_int(cell, "lane")))
				      : memory_format("%s%s%s", what ? what->words : "",
						what && how ? ", " : "", how ? how->words : "");

	wording_capitalise(label);
	return label;
}

static void write_label(struct page_cell cell)
{
	char *label = label_of(cell);

	html_printf(&cell.page->body, "%s", label);
	free(label);
}

static void write_usual_better(struct page_cell cell)
{
	const char *kind = pattern_term(TOPIC_CHOICE, FACET_HOW, cell_int(cell, "better"))->cell;

	html_printf(&cell.page->body, "%s",
		!*cell_text(cell, "better") ? "–"
			: kind              ? choice_words(kind, 0).text
					    : "better strike");
}

/* The number of slips, which plays them. */
static void write_playlist(struct page_cell cell, struct pattern pattern, enum party party)
{
	struct team_page *team = (struct team_page *)cell.page;
	struct sightings moments = sightings_of(team->scope, &pattern, party);
	char *label = label_of(cell);
	char *title =
		memory_format("%s · %s · %s", cell.page->section_title, label, cell.column->label);

	buffer_puts(&cell.page->body, moments.list.count ? "" : "0");
	team_links_playlist(team, title, &moments, true);
	sightings_free(&moments);
	free(label);
	free(title);
}

static void write_slips(struct page_cell cell)
{
	write_playlist(cell, occasions_pattern(cell), occasions_party(cell));
}

/* A shot from a set piece is a slip of those who defend it. */
static void write_shots(struct page_cell cell)
{
	struct pattern faced = occasions_pattern(cell);

	faced.topic = TOPIC_DEFEND;
	write_playlist(cell, faced, occasions_party(cell) == US ? THEM : US);
}

static const char CHANCES[] = "SELECT topic, party, how, sum(cost) AS goals FROM occasions"
			      " WHERE topic = 'attack' AND party = ?1 AND slips"
			      " GROUP BY how ORDER BY goals DESC, sum(slips) DESC, how";

static const struct page_column CHANCE_COLUMNS[] = {
	{ "how", "Made by", CELL_WORDS, .write = write_label },
	{ "goals", "Goals", .format = CELL_WHOLE },
	{ "how", "Chances", .write = write_slips },
	{ 0 },
};

/* We score by the opponents' slips. */
static void write_goals(struct team_page *team, enum party party)
{
	page_table(&team->page,
		&(struct page_table){ party == US ? "How we concede" : "How we score", CHANCES,
			CHANCE_COLUMNS,
			"A chance is a possession that has a shot or reaches the penalty area. "
			"What made it came in its last three passes and 50 cycles.",
			.style = "pooled" },
		TEXTS(party == US ? "us" : "them"));
	team_map_write(team, TOPIC_ATTACK, party,
		party == US ? "Where their chances are made" : "Where our chances are made",
		"Chances, by where the telling pass, run or restart began. We attack to the "
		"right.");
}

static const struct page_table LOSSES = { "Kicks that end our possession",
	"WITH kinds AS (SELECT topic, party, what, sum(tries) AS tries, sum(cost) AS cost,"
	"  total(slips) / sum(tries) AS rate"
	"  FROM occasions WHERE topic = 'kick' GROUP BY party, what) "
	"SELECT ours.topic, ours.party, ours.what, ours.rate, ours.tries,"
	" theirs.rate AS their_rate, theirs.tries AS their_tries "
	"FROM kinds AS ours LEFT JOIN kinds AS theirs"
	" ON theirs.what = ours.what AND theirs.party = 'them' "
	"WHERE ours.party = 'us' AND ours.rate > 0 ORDER BY ours.cost DESC, ours.what",
	(const struct page_column[]){
		{ "what", "Kick", CELL_WORDS, .write = write_label },
		{ "what", "Lost", .write = write_slips },
		{ "rate", "Our rate", CELL_PERCENT, .of = "tries" },
		{ "their_rate", "Theirs", CELL_PERCENT, .of = "their_tries" },
		{ 0 },
	},
	"In open play, the costliest kind first. In a duel an opponent is within 2 m.",
	.style = "pooled" };

/* Beside max(), SQLite takes `how` from the row that has the maximum. */
static const char SPOTS[] =
	"SELECT topic, party, unum, third, lane, sum(tries) AS tries, sum(cost) AS cost,"
	" total(slips) / sum(tries) AS rate,"
	" iif(max(slips) > total(slips) / 2 AND topic = 'choice', how, NULL) AS better "
	"FROM (SELECT topic, party, unum, third, lane, how, sum(tries) AS tries,"
	"  sum(slips) AS slips, sum(cost) AS cost FROM occasions"
	"  WHERE topic = ?1 AND party = 'us' AND unum GROUP BY unum, third, lane, how) "
	"GROUP BY unum, third, lane HAVING sum(slips) > 1 "
	"ORDER BY sum(cost) DESC, third, lane, unum LIMIT 8";

static void write_spots(struct team_page *team, const char *topic, const char *note)
{
	static const struct page_column COLUMNS[] = {
		{ "unum", "Who and where", CELL_WORDS, .write = write_label },
		{ "better", "Mostly better", CELL_WORDS, .write = write_usual_better },
		{ "unum", "Times", .write = write_slips },
		{ "rate", "Share of his kicks", CELL_PERCENT, .of = "tries" },
		{ "cost", "Goals in all", .format = CELL_TENTHS },
		{ 0 },
	};

	page_table(&team->page,
		&(struct page_table){ "The costliest players and zones", SPOTS, COLUMNS, note,
			.style = "pooled" },
		TEXTS(topic));
}

static const char SET_PIECES[] =
	"SELECT 'restart' AS topic, ?1 AS party, what, how,"
	" sum(tries) FILTER (WHERE topic = 'restart') AS taken,"
	" total(cost) FILTER (WHERE topic = 'defend') AS goals "
	"FROM occasions WHERE topic = iif(party = ?1, 'restart', 'defend') "
	"GROUP BY what, how HAVING taken ORDER BY what, how";

static void write_set_pieces(struct team_page *team, const char *title, const char *taker)
{
	static const struct page_column COLUMNS[] = {
		{ "what", "Kind", CELL_WORDS, .write = write_label },
		{ "taken", "Taken", .format = CELL_PLAIN },
		{ "what", "Lost", .write = write_slips },
		{ "what", "Shots", .write = write_shots },
		{ "goals", "Goals", .format = CELL_WHOLE },
		{ 0 },
	};

	page_table(&team->page,
		&(struct page_table){
			title, SET_PIECES, COLUMNS, "Long is 20 m or more.", .style = "pooled" },
		TEXTS(taker));
}

void team_sections_write(struct team_page *team, const struct standards *standards)
{
	struct page *page = &team->page;

	occasions_put(team);
	page_section(page, "findings", "What to fix");
	write_findings(team, standards);
	page_section(page, "against", "Goals against");
	write_goals(team, US);
	page_section(page, "for", "Goals for");
	write_goals(team, THEM);

	page_section(page, "losses", "Lost balls");
	page_table(page, &LOSSES, NULL);
	team_map_write(team, TOPIC_KICK, US, "Where we lose it",
		"Balls lost in open play, by the place of our last kick. We attack to the right.");
	write_spots(team, "kick",
		"A lost ball costs what it was worth to us, plus what it is then worth to them.");

	page_section(page, "restarts", "Set pieces");
	write_set_pieces(team, "Ours", "us");
	write_set_pieces(team, "Theirs", "them");

	page_section(page, "decisions", "Decisions");
	write_spots(team, "choice",
		"Spells on the ball in which a clearly better option was in the player's view.");
	team_map_write(team, TOPIC_CHOICE, US, "Where better options are passed up",
		"Those spells, by the place of the ball. We attack to the right.");
}
