#include "report/team_page.h"

#include <inttypes.h>
#include <string.h>

#include "base/digest.h"
#include "base/file.h"
#include "base/memory.h"
#include "behaviour/standards_file.h"
#include "report/page/link.h"
#include "report/page/match_page.h"
#include "report/team_links.h"
#include "report/team_sections.h"
#include "verdicts/wording.h"

enum { LONGEST_NAME = 60, OPPONENTS_SHOWN = 12 };

/* A team's own page, and the one for its opponents. Each links to the other. */
static const struct page_kind {
	const char *prefix, *heading, *invitation;
} OWN = { "team", "", "What it should fix" },
  SCOUTING = { "scout", "Scouting ", "How to play against it" };

/* A digest tells apart the names that had to be changed. */
static void add_name(const char *team, struct buffer *out)
{
	char *stem = match_page_safe_stem(team, LONGEST_NAME);
	uint64_t digest = 0;

	digest_text(team, &digest);
	buffer_puts(out, stem);
	if (strcmp(stem, team) != 0)
		buffer_printf(out, "~%016" PRIx64, digest);
	free(stem);
}

/* No match's page has a dot in its name. */
static char *page_name(const struct page_kind *kind, const char *team, const char *opponent)
{
	struct buffer name = { 0 };

	buffer_printf(&name, "%s.", kind->prefix);
	add_name(team, &name);
	if (opponent) {
		buffer_puts(&name, ".vs.");
		add_name(opponent, &name);
	}
	return name.text;
}

char *team_page_name(const char *team)
{
	return page_name(&OWN, team, NULL);
}

char *scout_page_name(const char *team)
{
	return page_name(&SCOUTING, team, NULL);
}

static char *name_against(const struct page_kind *kind, const struct scope *scope, int opponent)
{
	return page_name(kind, scope_team_name(scope, scope->team),
		opponent == NO_TEAM ? NULL : scope_team_name(scope, opponent));
}

static void link_opponent(
	const struct page_kind *kind, const struct scope *scope, int opponent, struct buffer *out)
{
	char *name = name_against(kind, scope, opponent);

	html_printf(out, "<a href=\"%s.html\"%s>%s</a>\n", name,
		opponent == scope->opponent ? " aria-current=page" : "",
		opponent == NO_TEAM ? "All opponents" : scope_team_name(scope, opponent));
	free(name);
}

static void write_opponents(const struct page_kind *kind, const struct scope *whole,
	const struct scope *scope, struct buffer *out)
{
	bool is_folded = whole->opponents.count > OPPONENTS_SHOWN;

	if (whole->opponents.count < 2)
		return;
	if (is_folded)
		buffer_puts(out, "<details><summary>Narrow to one opponent</summary>");
	buffer_puts(out, "<p class=\"opponents\" role=\"group\" aria-label=\"Opponent\">\n");
	link_opponent(kind, scope, NO_TEAM, out);
	ARRAY_EACH (opponent, &whole->opponents)
		link_opponent(kind, scope, *opponent, out);
	buffer_puts(out, is_folded ? "</p></details>\n" : "</p>\n");
}

static void write_head(const struct page_kind *kind, const struct scope *whole,
	const struct scope *scope, const char *title, struct buffer *out)
{
	const struct page_kind *other = kind == &OWN ? &SCOUTING : &OWN;
	struct buffer record = { 0 };

	wording_record(scope, &record);
	char *tab = memory_format("%s · onetwo", title);
	char *other_name = name_against(other, scope, scope->opponent);

	html_begin(tab, "", out);
	html_printf(out,
		"<link rel=\"stylesheet\" href=\"team.css\">\n"
		"<header><p><a href=\"../report.html\">All matches</a> · <a "
		"href=\"%s.html\">%s</a></p><h1>%s</h1><p>%s</p>\n",
		other_name, other->invitation, title, record.text);
	write_opponents(kind, whole, scope, out);
	buffer_puts(out, "</header>\n");
	free(tab);
	free(other_name);
	free(record.text);
}

static bool write_page(struct walk *walk, const struct standards *standards,
	const struct page_kind *kind, const struct scope *whole, const struct scope *scope,
	struct error *err)
{
	struct buffer html = { 0 }, left_out = { 0 }, title = { 0 };
	char *name = name_against(kind, scope, scope->opponent);
	char *path = memory_format("%s/report/%s.html", walk->folder, name);

	buffer_puts(&title, kind->heading);
	wording_title(scope, &title);
	struct team_page team = {
		{ .walk = walk, .root = "../", .name = name, .title = title.text }, scope,
		kind == &OWN ? US : THEM
	};

	write_head(kind, whole, scope, title.text, &html);
	wording_left_out(scope, &left_out);
	if (left_out.size)
		html_printf(&team.page.body, "<p class=\"card alert\">%s</p>\n", left_out.text);
	if (scope->games.count && kind == &OWN)
		team_sections_write(&team.page, scope, standards);
	else if (scope->games.count)
		scout_sections_write(&team.page, scope);
	page_finish(&team.page, &html);
	html_end(&html);
	bool written = link_write_playlists(&team.page, err) &&
		file_write(path, html.text, html.size, err);

	free(title.text);
	free(html.text);
	free(left_out.text);
	free(name);
	free(path);
	return written;
}

static bool write_both(struct walk *walk, const struct standards *standards,
	const struct scope *whole, const struct scope *scope, struct error *err)
{
	return write_page(walk, standards, &OWN, whole, scope, err) &&
		write_page(walk, standards, &SCOUTING, whole, scope, err);
}

static bool write_team(struct walk *walk, struct ledger *ledger, const struct standards *standards,
	int team, struct error *err)
{
	struct scope whole, part;

	scope_open(ledger, team, NO_TEAM, &whole);
	bool fine = write_both(walk, standards, &whole, &whole, err);

	for (int i = 0; fine && whole.opponents.count > 1 && i < whole.opponents.count; i++) {
		scope_open(ledger, team, whole.opponents.items[i], &part);
		fine = write_both(walk, standards, &whole, &part, err);
		scope_free(&part);
	}
	scope_free(&whole);
	return fine;
}

bool team_pages_write(struct walk *walk, struct error *err)
{
	struct standards *standards = MEMORY_NEW(struct standards, 1);
	struct ledger ledger = { 0 };
	bool fine = standards_of_folder(walk->folder, standards, err) &&
		ledger_open(&walk->database->import, &ledger, err);

	for (int team = 0; fine && team < ledger.teams.count; team++)
		fine = write_team(walk, &ledger, standards, team, err) &&
			ledger_check(&ledger, err);
	ledger_free(&ledger);
	free(standards);
	return fine;
}
