#include "report/team_sections.h"

#include "base/memory.h"
#include "game/zone.h"
#include "report/team_links.h"
#include "report/team_map.h"
#include "verdicts/team/findings.h"
#include "verdicts/wording.h"
#include "words/choice_words.h"

enum { SPOTS_SHOWN = 8, LEAST_IN_SPOT = 2 };

static void write_finding(
	struct page *page, const struct scope *scope, const struct finding *finding)
{
	struct buffer title = { 0 };

	buffer_puts(&page->body, "<li class=\"card\"><p class=\"stake\">");
	if (isnan(finding->cost))
		buffer_puts(&page->body, "Cost not measured");
	else
		buffer_printf(&page->body, "<b>%.*f</b> goals a game", finding_decimals(finding),
			finding->cost);
	html_printf(&page->body,
		"<small>%s</small><small>in %d of %d games</small></p><div><p "
		"class=\"finding\">%s</p>\n",
		finding_sureness(finding), finding->games_seen, finding->games, finding->text);
	if (finding->measure)
		html_printf(&page->body, "<p class=\"note\">%s: %s</p>\n",
			measures[finding->measure].name, measures[finding->measure].doc);
	wording_title(scope, &title);
	buffer_printf(&title, ": %.*s", finding->core, finding->text);
	team_links_write((struct team_page *)page, title.text, &finding->moments);
	buffer_puts(&page->body, "</div>\n");
	free(title.text);
}

static void write_findings(
	struct page *page, const struct scope *scope, const struct standards *standards)
{
	struct findings findings;

	findings_search(scope, standards, &findings);
	if (findings.list.count) {
		buffer_puts(&page->body,
			"<p class=\"note\">Each has the goals that a fix should gain, where that "
			"has been measured. "
			"They overlap, so do not add them up.</p>\n<ol class=\"findings wide\">\n");
		for (int i = 0; i < findings.list.count; i++)
			write_finding(page, scope, &findings.list.items[i]);
		buffer_puts(&page->body, "</ol>\n");
	} else {
		html_printf(&page->body, "<p class=\"card\">%s</p>\n", findings_none(scope));
	}
	findings_free(&findings);
}

/* `headings` is HTML. */
static void begin_table(
	struct page *page, const char *title, const char *note, const char *headings)
{
	html_printf(&page->body,
		"<div class=\"card pooled\"><h3>%s</h3><p class=\"note\">%s</p><div "
		"class=\"scroll\"><table class=\"sortable\"><thead><tr>",
		title, note);
	buffer_printf(&page->body, "%s<tbody>", headings);
}

static void end_table(struct page *page)
{
	buffer_puts(&page->body, "\n</table></div></div>\n");
}

static void begin_row(struct page *page, char *label)
{
	wording_capitalise(label);
	html_printf(&page->body, "\n<tr><td class=text>%s", label);
}

/* A cell with the number of slips, which plays them. */
static void write_slips(struct page *page, const struct scope *scope, const char *label,
	const struct pattern *pattern, enum party party)
{
	struct sightings moments = sightings_of(scope, pattern, party);

	buffer_puts(&page->body, moments.list.count ? "<td>" : "<td>0");
	team_links_playlist((struct team_page *)page, label, &moments, true);
	sightings_free(&moments);
}

static void write_share(struct page *page, struct count count)
{
	buffer_puts(&page->body, "<td>");
	if (count.tries)
		wording_percent((double)count.slips / count.tries, &page->body);
	else
		buffer_puts(&page->body, "–");
}

/* The terms of one value each that have slips, the costliest first. Returns how many. */
static int rank_terms(const struct scope *scope, enum topic topic, enum facet facet,
	enum party party, struct pattern ranked[FACET_VALUES])
{
	int count = 0;

	for (const struct term *term = pattern_rule(topic, facet)->terms; term->values; term++) {
		struct pattern pattern = { .topic = topic };

		pattern.terms[facet] = term;
		struct count own = scope_count(scope, &pattern, party);

		if (!term_is_single(term) || !own.slips)
			continue;
		int place = count++;

		for (; place > 0 && scope_count(scope, &ranked[place - 1], party).cost < own.cost;
			place--)
			ranked[place] = ranked[place - 1];
		ranked[place] = pattern;
	}
	return count;
}

/* We score by the opponents' slips. */
static void write_goals(struct page *page, const struct scope *scope, enum party party)
{
	struct pattern ranked[FACET_VALUES];
	int count = rank_terms(scope, TOPIC_ATTACK, FACET_HOW, party, ranked);

	if (!count)
		return;
	begin_table(page, party == US ? "How we concede" : "How we score",
		"A chance is a possession that has a shot or reaches the penalty area. What made "
		"it came in its last three passes and 50 cycles.",
		"<th class=text>Made by<th>Goals<th>Chances");
	for (int i = 0; i < count; i++) {
		struct count own = scope_count(scope, &ranked[i], party);
		char *label = memory_format("%s", ranked[i].terms[FACET_HOW]->words);

		begin_row(page, label);
		html_printf(&page->body, "<td>%.0f", own.cost);
		write_slips(page, scope, label, &ranked[i], party);
		free(label);
	}
	end_table(page);
	team_map_write(page, scope, TOPIC_ATTACK, party, US,
		party == US ? "Where their chances are made" : "Where our chances are made",
		"Chances, by where the telling pass, run or restart began. We attack to the "
		"right.");
}

/* One player in one zone. */
struct spot {
	struct count count;
	int unum, zone;
	int betters[FACET_VALUES]; /* for choices: how often each option was the better */
};

static int costlier_first(const void *first, const void *second)
{
	const struct spot *a = first, *b = second;

	if (a->count.cost != b->count.cost)
		return a->count.cost > b->count.cost ? -1 : 1;
	return a->unum != b->unum ? a->unum - b->unum : a->zone - b->zone;
}

static void gather_spots(const struct scope *scope, enum topic topic, struct spot *spots)
{
	ARRAY_EACH (tally, &scope->tallies[US].topics[topic]) {
		const uint8_t *facets = tally->occasion.facets;
		int unum = tally->occasion.unum;
		int zone = facets[FACET_THIRD] * ZONE_LANES + facets[FACET_LANE];

		if (!unum)
			continue;
		struct spot *spot = &spots[(unum - 1) * ZONES + zone];

		spot->unum = unum;
		spot->zone = zone;
		spot->betters[facets[FACET_HOW]] += tally->count.slips;
		count_add(&spot->count, tally->count);
	}
	qsort(spots, (size_t)TEAM_PLAYERS * ZONES, sizeof *spots, costlier_first);
}

static void write_commonest_better(struct page *page, const struct spot *spot)
{
	int best = 0;

	for (int option = 1; option < FACET_VALUES; option++)
		best = spot->betters[option] > spot->betters[best] ? option : best;
	const char *kind = pattern_term(TOPIC_CHOICE, FACET_HOW, best)->cell;

	if (2 * spot->betters[best] > spot->count.slips)
		html_printf(&page->body, "<small>mostly passes up a %s</small>",
			kind ? choice_words(kind, 0).text : "better strike");
}

static void write_spots(
	struct page *page, const struct scope *scope, enum topic topic, const char *note)
{
	struct spot spots[TEAM_PLAYERS * ZONES] = { 0 };
	int shown = 0;

	gather_spots(scope, topic, spots);
	for (const struct spot *spot = spots; spot < spots + COUNT_OF(spots) && shown < SPOTS_SHOWN;
		spot++) {
		if (spot->count.slips < LEAST_IN_SPOT)
			continue;
		const struct term *third =
			pattern_term(topic, FACET_THIRD, spot->zone / ZONE_LANES);
		const struct term *lane = pattern_term(topic, FACET_LANE, spot->zone % ZONE_LANES);

		if (!shown++)
			begin_table(page, "The costliest players and zones", note,
				"<th class=text>Who and where<th>Times<th>Of kicks<th>Goals a "
				"game");
		char *label = memory_format("No. %d %s", spot->unum, wording_zone(spot->zone));

		begin_row(page, label);
		if (topic == TOPIC_CHOICE)
			write_commonest_better(page, spot);
		write_slips(page, scope, label,
			&(struct pattern){ topic, { [FACET_THIRD] = third, [FACET_LANE] = lane },
				1U << spot->unum },
			US);
		html_printf(&page->body, "<td>%d<td>%.2f", spot->count.tries,
			spot->count.cost / scope->games.count);
		free(label);
	}
	if (shown)
		end_table(page);
}

static void write_losses(struct page *page, const struct scope *scope)
{
	struct pattern ranked[FACET_VALUES];
	int count = rank_terms(scope, TOPIC_KICK, FACET_WHAT, US, ranked);

	if (!count)
		return;
	begin_table(page, "Kicks that end our possession",
		"In open play, the costliest kind first. In a duel an opponent is within 2 m.",
		"<th class=text>Kick<th>Lost<th>Of<th>Our rate<th>Theirs");
	for (int i = 0; i < count; i++) {
		struct count ours = scope_count(scope, &ranked[i], US);
		char *label = memory_format("%s", ranked[i].terms[FACET_WHAT]->words);

		begin_row(page, label);
		write_slips(page, scope, label, &ranked[i], US);
		html_printf(&page->body, "<td>%d", ours.tries);
		write_share(page, ours);
		write_share(page, scope_count(scope, &ranked[i], THEM));
		free(label);
	}
	end_table(page);
	team_map_write(page, scope, TOPIC_KICK, US, US, "Where we lose it",
		"Balls lost in open play, by the place of our last kick. We attack to the right.");
	write_spots(page, scope, TOPIC_KICK,
		"A lost ball costs what it was worth to us, plus what it is then worth to them.");
}

static void write_set_piece(
	struct page *page, const struct scope *scope, const struct pattern *taken, enum party taker)
{
	struct pattern faced = *taken;

	faced.topic = TOPIC_DEFEND;
	struct count own = scope_count(scope, taken, taker);
	struct count shots = scope_count(scope, &faced, taker == US ? THEM : US);

	if (!own.tries)
		return;
	char *label = memory_format(
		"%s, %s", taken->terms[FACET_WHAT]->words, taken->terms[FACET_HOW]->words);

	begin_row(page, label);
	html_printf(&page->body, "<td>%d", own.tries);
	write_slips(page, scope, label, taken, taker);
	write_slips(page, scope, label, &faced, taker == US ? THEM : US);
	html_printf(&page->body, "<td>%.0f", shots.cost);
	free(label);
}

static void write_set_pieces(struct page *page, const struct scope *scope, enum party taker)
{
	const struct term *kinds = pattern_rule(TOPIC_RESTART, FACET_WHAT)->terms;
	const struct term *deliveries = pattern_rule(TOPIC_RESTART, FACET_HOW)->terms;

	if (!scope_count(scope, &(struct pattern){ .topic = TOPIC_RESTART }, taker).tries)
		return;
	begin_table(page, taker == US ? "Ours" : "Theirs", "Long is 20 m or more.",
		"<th class=text>Kind<th>Taken<th>Lost<th>Shots<th>Goals");
	for (const struct term *kind = kinds; kind->values; kind++)
		for (const struct term *delivery = deliveries; delivery->values; delivery++)
			write_set_piece(page, scope,
				&(struct pattern){ TOPIC_RESTART,
					.terms = { [FACET_WHAT] = kind, [FACET_HOW] = delivery } },
				taker);
	end_table(page);
}

static void write_choices(struct page *page, const struct scope *scope)
{
	write_spots(page, scope, TOPIC_CHOICE,
		"Spells on the ball in which a clearly better option was in the player's view.");
	team_map_write(page, scope, TOPIC_CHOICE, US, US, "Where better options are passed up",
		"Those spells, by the place of the ball. We attack to the right.");
}

void team_sections_write(
	struct page *page, const struct scope *scope, const struct standards *standards)
{
	page_section(page, "findings", "What to fix");
	write_findings(page, scope, standards);
	page_section(page, "against", "Goals against");
	write_goals(page, scope, US);
	page_section(page, "for", "Goals for");
	write_goals(page, scope, THEM);
	page_section(page, "losses", "Lost balls");
	write_losses(page, scope);
	page_section(page, "restarts", "Set pieces");
	write_set_pieces(page, scope, US);
	write_set_pieces(page, scope, THEM);
	page_section(page, "decisions", "Decisions");
	write_choices(page, scope);
}
