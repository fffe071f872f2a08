/* onetwo team and onetwo scout: what all of a team's games in a result folder say of it. */
#include <stdio.h>
#include <string.h>

#include "analysis/tables.h"
#include "base/memory.h"
#include "behaviour/standards_file.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "verdicts/drill_file.h"
#include "verdicts/scout/habits.h"
#include "verdicts/team/findings.h"
#include "verdicts/team/likeness.h"
#include "verdicts/wording.h"
#include "words/print.h"

enum { MOMENTS_SHOWN = 3 };

static void print_head(const struct scope *scope)
{
	struct buffer record = { 0 }, left_out = { 0 };

	wording_title(scope, &record);
	buffer_puts(&record, ". ");
	wording_record(scope, &record);
	print_line("%s", record.text);
	wording_left_out(scope, &left_out);
	if (left_out.size)
		print_line("%s", left_out.text);
	free(record.text);
	free(left_out.text);
}

static void print_moments(const struct scope *scope, const struct sightings *moments)
{
	for (int i = 0; i < MOMENTS_SHOWN && i < moments->list.count; i++) {
		const struct sighting *moment = &moments->list.items[i];

		print_line("     cycle %4d of %s", moment->play.cycle,
			scope->ledger->games.items[moment->row].match);
	}
}

static void print_csv(const struct scope *scope, const struct sightings *moments)
{
	struct buffer csv = { 0 };

	drill_file_write(scope, moments, &csv);
	fwrite(csv.text, 1, csv.size, stdout);
	free(csv.text);
}

/* What the command line asks of a team. */
struct request {
	const char *folder, *team, *against, *like;
	int number; /* of the finding or habit whose moments are wanted; 0 for the list */
};

static bool check_number(
	const struct request *request, int count, const char *item, struct error *err)
{
	return request->number <= count ||
		error_set(err, "--moments %d: %s has %d %s%s", request->number, request->team,
			count, item, plural(count));
}

static void print_finding(const struct scope *scope, const struct finding *finding, int number)
{
	char cost[sizeof "Cost not measured" + 20] = "Cost not measured";

	if (!isnan(finding->cost))
		snprintf(cost, sizeof cost, "%.*f goals a game", finding_decimals(finding),
			finding->cost);
	putchar('\n');
	print_line("%d. %s (%s; in %d of %d games): %s", number, cost, finding_sureness(finding),
		finding->games_seen, finding->games, finding->text);
	if (finding->measure)
		print_line("     %s: %s", measures[finding->measure].name,
			measures[finding->measure].doc);
	print_moments(scope, &finding->moments);
}

static bool print_drill_moments(
	const struct scope *scope, const struct finding *finding, int number, struct error *err)
{
	if (finding_why_no_drill(finding))
		return error_set(err,
			"--moments %d: that finding cannot be drilled, since %s. Try a fix with "
			"'onetwo play'",
			number, finding_why_no_drill(finding));
	print_csv(scope, &finding->moments);
	return true;
}

static bool print_findings(
	const struct request *request, const struct scope *scope, struct error *err)
{
	struct standards *standards = MEMORY_NEW(struct standards, 1);
	struct findings findings = { 0 };
	bool fine = standards_of_folder(request->folder, standards, err);

	if (fine)
		findings_search(scope, standards, &findings);
	for (int i = 0; fine && !request->number && i < findings.list.count; i++)
		print_finding(scope, &findings.list.items[i], i + 1);
	if (fine && !request->number && !findings.list.count)
		puts(findings_none(scope));
	fine = fine && check_number(request, findings.list.count, "finding", err) &&
		(!request->number ||
			print_drill_moments(scope, &findings.list.items[request->number - 1],
				request->number, err));
	findings_free(&findings);
	free(standards);
	return fine;
}

static void print_unlikenesses(const struct scope *ours, const struct scope *theirs)
{
	struct unlikenesses found = likeness_compare(ours, theirs);

	print_head(theirs);
	putchar('\n');
	print_line(found.list.count ? "What %s did differently from %s:"
				    : "These games show no clear difference between %s and %s.",
		scope_team_name(theirs, theirs->team), scope_team_name(ours, ours->team));
	ARRAY_EACH (item, &found.list) {
		if (item == found.list.items || item[-1].position != item->position) {
			struct buffer heading = { 0 };

			wording_players(&theirs->positions,
				theirs->positions.players[item->position], &heading);
			wording_capitalise(heading.text);
			if (item->position != POSITION_TEAM) {
				buffer_puts(&heading, ", beside our ");
				wording_players(&(struct positions){ 0 },
					ours->positions.players[item->position], &heading);
			}
			printf("\n%s\n", heading.text);
			free(heading.text);
		}
		print_line("  %s", item->sentence);
	}
	likeness_free(&found);
}

/* Against a third team, the other's games are narrowed as ours are. */
static bool print_likeness(
	const struct request *request, const struct scope *ours, struct error *err)
{
	struct scope theirs;
	int team;

	if (!ledger_ask_team(ours->ledger, NO_TEAM, request->like, &team, err))
		return false;
	scope_open(
		ours->ledger, team, ours->opponent == team ? ours->team : ours->opponent, &theirs);
	bool fine = ledger_check(ours->ledger, err);

	if (fine)
		print_unlikenesses(ours, &theirs);
	scope_free(&theirs);
	return fine;
}

static bool print_habits(
	const struct request *request, const struct scope *scope, struct error *err)
{
	struct scouted_habits habits;

	habits_search(scope, &habits);
	for (int i = 0; i < habits.list.count; i++) {
		const struct habit *habit = &habits.list.items[i];

		if (request->number == i + 1)
			print_csv(scope, &habit->moments);
		if (request->number)
			continue;
		putchar('\n');
		print_line("%d. %s: %s", i + 1, habit->title, habit->text.text);
		print_moments(scope, &habit->moments);
	}
	if (!request->number && !habits.list.count)
		puts(habits_none(scope));
	habits_free(&habits);
	return check_number(request, habits.list.count, "habit", err) &&
		ledger_check(scope->ledger, err);
}

typedef bool printer(const struct request *request, const struct scope *scope, struct error *err);

static bool print_scope(
	const struct request *request, printer *print, struct ledger *ledger, struct error *err)
{
	int team, opponent = NO_TEAM;
	struct scope scope;

	if (!ledger_ask_team(ledger, NO_TEAM, request->team, &team, err) ||
		(request->against &&
			!ledger_ask_team(ledger, team, request->against, &opponent, err)))
		return false;
	scope_open(ledger, team, opponent, &scope);
	bool fine = ledger_check(ledger, err);

	if (fine && !request->number)
		print_head(&scope);
	fine = fine && print(request, &scope, err);
	scope_free(&scope);
	return fine;
}

static int run(const char *name, const char *about, printer *print, int argc, char **argv)
{
	struct request request = { 0 };
	const struct option_spec own[] = {
		{ .name = "team",
			.value = "NAME",
			.text = &request.team,
			.help = "the team, on either side (required)" },
		{ .name = "against",
			.value = "NAME",
			.text = &request.against,
			.help = "only its games against this opponent" },
		{ .name = "moments",
			.value = "N",
			.integer = &request.number,
			.low = 1,
			.high = HABITS_MOST,
			.help = "print all the moments of the Nth as CSV, for drill" },
		{ 0 },
	};
	const struct option_spec like[] = {
		{ .name = "like",
			.value = "NAME",
			.text = &request.like,
			.help = "say what that team does differently, position by position" },
		{ 0 },
	};
	const struct command_line line = { name, "RUN --team NAME", 1, 1, about,
		{ own, print == print_findings ? like : NULL } };
	struct import import;
	struct ledger ledger = { 0 };
	struct error err;

	request.folder = options_parse(&line, argc, argv).items[0];
	if (!request.team || !*request.team)
		options_refuse(&line, "expected --team NAME");
	if (request.like && request.number)
		options_refuse(&line, "--moments does not go with --like");
	bool fine = import_open(request.folder, tables_at, &import, &err) &&
		ledger_open(&import, &ledger, &err) &&
		print_scope(&request, request.like ? print_likeness : print, &ledger, &err);

	ledger_free(&ledger);
	import_close(&import);
	return fine ? EXIT_DONE : message_fail(&err);
}

int team_main(int argc, char **argv)
{
	return run("team",
		"Say what a team should fix, from its games in a result folder. There are at most\n"
		"seven findings, and the one that costs the most goals comes first. The team's\n"
		"page in the report has the same findings, with moments to watch.",
		print_findings, argc, argv);
}

int scout_main(int argc, char **argv)
{
	return run("scout",
		"Say how a team plays and where it can be opened up, for someone who must play\n"
		"it. There are at most ten habits. The team's scouting page in the report has\n"
		"the same habits, with moments to watch.",
		print_habits, argc, argv);
}
