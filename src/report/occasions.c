#include "report/occasions.h"

#include <string.h>

static const char *const TOPIC_NAMES[TOPICS] = { [TOPIC_RESTART] = "restart",
	[TOPIC_KICK] = "kick",
	[TOPIC_CHOICE] = "choice",
	[TOPIC_DEFEND] = "defend",
	[TOPIC_ATTACK] = "attack" };

/* The facets come first, in their order. */
static const char *const COLUMNS[] = { "what", "how", "third", "lane", "topic", "party", "unum",
	"tries", "slips", "cost" };

static void push_number(double number, int decimals, struct buffer *cell, struct rows *rows)
{
	cell->size = 0;
	buffer_number(cell, number, decimals);
	rows_push(rows, cell->text);
}

void occasions_put(struct team_page *team)
{
	struct walk *walk = team->page.walk;
	struct buffer cell = { 0 };
	struct rows rows = { 0 };

	rows_clear(&rows, COUNT_OF(COLUMNS));
	for (int i = 0; i < COUNT_OF(COLUMNS); i++)
		rows_push(&rows, COLUMNS[i]);
	for (int party = 0; party < PARTIES; party++)
		for (int topic = 0; topic < TOPICS; topic++)
			ARRAY_EACH (tally, &team->scope->tallies[party].topics[topic]) {
				if (!TOPIC_NAMES[topic] || (topic == TOPIC_CHOICE && party == THEM))
					break;
				for (int facet = FACET_WHAT; facet <= FACET_LANE; facet++)
					push_number(tally->occasion.facets[facet], 0, &cell, &rows);
				rows_push(&rows, TOPIC_NAMES[topic]);
				rows_push(&rows, party == US ? "us" : "them");
				push_number(tally->occasion.unum, 0, &cell, &rows);
				push_number(tally->count.tries, 0, &cell, &rows);
				push_number(tally->count.slips, 0, &cell, &rows);
				push_number(tally->count.cost, 4, &cell, &rows);
				rows.count++;
			}
	database_put(walk->database, "occasions", &rows, &walk->failure);
	rows_free(&rows);
	free(cell.text);
}

struct pattern occasions_pattern(struct page_cell cell)
{
	struct pattern pattern = { 0 };

	for (enum topic topic = 0; topic < TOPICS; topic++)
		if (TOPIC_NAMES[topic] && strcmp(cell_text(cell, "topic"), TOPIC_NAMES[topic]) == 0)
			pattern.topic = topic;
	for (enum facet facet = FACET_WHAT; facet <= FACET_LANE; facet++)
		if (rows_has_column(cell.rows, COLUMNS[facet]))
			pattern.terms[facet] =
				pattern_term(pattern.topic, facet, cell_int(cell, COLUMNS[facet]));
	if (rows_has_column(cell.rows, "unum"))
		pattern.players = 1U << cell_int(cell, "unum");
	return pattern;
}

enum party occasions_party(struct page_cell cell)
{
	return rows_is(cell.rows, cell.row, "party", "us") ? US : THEM;
}
