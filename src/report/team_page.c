#include "report/team_page.h"

#include <inttypes.h>
#include <string.h>

#include "base/digest.h"
#include "base/file.h"
#include "base/memory.h"
#include "behaviour/standards_file.h"
#include "report/page/link.h"
#include "report/page/match_page.h"
#include "report/team_sections.h"
#include "verdicts/wording.h"

enum { LONGEST_NAME = 60, OPPONENTS_SHOWN = 12 };

/* A team's own page, and the one for its opponents. Each links to the other. */
static const struct page_kind {
	const char *prefix, *heading, *invitation;
} OWN = { "team", "", "What it should fix" },
  SCOUTING = { "scout", "Scouting ", "How to play against it" };

struct team_job {
	struct walk *walk;
	struct kept_pages *pages;
	struct ledger ledger;
	struct standards standards;
	uint64_t standards_digest;
	int team;
	ARRAY(int) opponents; /* that have pages of their own, by name */
};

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

static void write_opponents(const struct page_kind *kind, const struct team_job *job,
	const struct scope *scope, struct buffer *out)
{
	bool is_folded = job->opponents.count > OPPONENTS_SHOWN;

	if (!job->opponents.count)
		return;
	if (is_folded)
		buffer_puts(out, "<details><summary>Narrow to one opponent</summary>");
	buffer_puts(out, "<p class=\"opponents\" role=\"group\" aria-label=\"Opponent\">\n");
	link_opponent(kind, scope, NO_TEAM, out);
	ARRAY_EACH (opponent, &job->opponents)
		link_opponent(kind, scope, *opponent, out);
	buffer_puts(out, is_folded ? "</p></details>\n" : "</p>\n");
}

static void write_head(const struct page_kind *kind, const struct team_job *job,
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
	write_opponents(kind, job, scope, out);
	buffer_puts(out, "</header>\n");
	free(tab);
	free(other_name);
	free(record.text);
}

static bool write_page(const struct team_job *job, const struct page_kind *kind,
	const struct scope *scope, struct error *err)
{
	struct buffer html = { 0 }, left_out = { 0 }, title = { 0 };
	char *name = name_against(kind, scope, scope->opponent);
	char *path = memory_format("%s/report/%s.html", job->walk->folder, name);

	buffer_puts(&title, kind->heading);
	wording_title(scope, &title);
	struct team_page team = {
		{ .walk = job->walk, .root = "../", .name = name, .title = title.text }, scope,
		kind == &OWN ? US : THEM
	};

	write_head(kind, job, scope, title.text, &html);
	wording_left_out(scope, &left_out);
	if (left_out.size)
		html_printf(&team.page.body, "<p class=\"card alert\">%s</p>\n", left_out.text);
	if (scope->games.count && kind == &OWN)
		team_sections_write(&team, &job->standards);
	else if (scope->games.count)
		scout_sections_write(&team);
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

static int compare_teams(const void *a, const void *b, void *names)
{
	return strcmp(((char **)names)[*(const int *)a], ((char **)names)[*(const int *)b]);
}

/* A team that has met only one needs no pages for it. */
static void find_opponents(struct team_job *job)
{
	bool *is_met = MEMORY_NEW(bool, job->ledger.teams.count);

	job->opponents.count = 0;
	ARRAY_EACH (game, &job->ledger.games) {
		enum side side = ledger_side(game, job->team);
		int opponent = side == SIDE_NONE ? NO_TEAM : game->sides[side_other(side)].team;

		if (opponent == NO_TEAM || game->admission.use > USE_PLAY || is_met[opponent])
			continue;
		is_met[opponent] = true;
		ARRAY_PUSH(&job->opponents, opponent);
	}
	free(is_met);
	if (job->opponents.count < 2)
		job->opponents.count = 0;
	else
		qsort_r(job->opponents.items, (size_t)job->opponents.count, sizeof(int),
			compare_teams, job->ledger.teams.items);
}

/* A digest of all that the pages against an opponent depend on, or 0 if that is not known. */
static uint64_t key_of(const struct team_job *job, int opponent)
{
	uint64_t key = job->standards_digest;

	ARRAY_EACH (linked, &job->opponents)
		digest_text(job->ledger.teams.items[*linked], &key);
	for (int row = 0; row < job->ledger.games.count; row++) {
		const struct ledger_game *game = &job->ledger.games.items[row];
		enum side side = ledger_side(game, job->team);

		if (side == SIDE_NONE ||
			(opponent != NO_TEAM && game->sides[side_other(side)].team != opponent))
			continue;
		if (!job->pages->of_matches.items[row])
			return 0;
		digest_word(job->pages->of_matches.items[row], &key);
	}
	return key;
}

/* Note the page as part of the report, and say whether it is there already. */
static bool stays(struct team_job *job, const struct page_kind *kind, int opponent, uint64_t key)
{
	char *name = page_name(kind, job->ledger.teams.items[job->team],
		opponent == NO_TEAM ? NULL : job->ledger.teams.items[opponent]);

	if (key)
		digest_text(name, &key);
	bool is_kept = kept_pages_have(job->pages, key);

	kept_pages_add(name, key, is_kept, job->pages);
	free(name);
	return is_kept;
}

/* `scope` is zeroed, and is opened only if a page has to be drawn. The caller frees it. */
static bool write_both(struct team_job *job, int opponent, struct scope *scope, struct error *err)
{
	uint64_t key = key_of(job, opponent);
	bool own_stays = stays(job, &OWN, opponent, key);

	if (stays(job, &SCOUTING, opponent, key) && own_stays)
		return true;
	scope_open(&job->ledger, job->team, opponent, scope);
	return write_page(job, &OWN, scope, err) && write_page(job, &SCOUTING, scope, err);
}

/* The scope of all games stays open meanwhile, so that they are read once. */
static bool write_team(struct team_job *job, struct error *err)
{
	struct scope whole = { 0 };

	find_opponents(job);
	bool fine = write_both(job, NO_TEAM, &whole, err);

	for (int i = 0; fine && i < job->opponents.count; i++) {
		struct scope part = { 0 };

		fine = write_both(job, job->opponents.items[i], &part, err);
		scope_free(&part);
	}
	scope_free(&whole);
	return fine;
}

bool team_pages_write(struct walk *walk, struct kept_pages *pages, int threads, struct error *err)
{
	struct import *import = &walk->database->import;
	struct team_job *job = MEMORY_NEW(struct team_job, 1);
	struct buffer standards = { 0 };
	bool fine = standards_of_folder(import->folder, &job->standards, err) &&
		ledger_open(import, &job->ledger, err);

	job->ledger.threads = threads;
	job->walk = walk;
	job->pages = pages;
	standards_write(&job->standards, &standards);
	digest_bytes(standards.text, standards.size, &job->standards_digest);
	for (; fine && job->team < job->ledger.teams.count; job->team++)
		fine = write_team(job, err) && ledger_check(&job->ledger, err);
	free(standards.text);
	free(job->opponents.items);
	ledger_free(&job->ledger);
	free(job);
	return fine;
}
