/* onetwo compare: check a result folder against a baseline. */
#include <stdio.h>

#include "cli/commands.h"
#include "cli/message.h"
#include "cli/results.h"
#include "diff/account.h"
#include "report/junit.h"
#include "words/print.h"

enum { DEFAULT_SHOWN = 20 };

struct check {
	int most_shown;
	struct account account;
	struct junit junit;
	int matches, differing_matches;
	/* Of the match at hand. */
	long differences;
	struct buffer details;
};

static void on_difference(void *context, const struct difference *difference)
{
	struct check *check = context;
	struct buffer line = { 0 };
	/* The tallies leave out what concerns no single match, so that is always shown. */
	bool shown = check->account.total < check->most_shown || !difference->match;

	account_describe(difference, &line);
	if (shown && difference->match && check->differences == 0)
		print_line("%s", difference->match);
	if (shown)
		print_line("%s%s", difference->match ? "  " : "", line.text);
	if (check->differences++ < check->most_shown)
		buffer_printf(&check->details, "%s\n", line.text);
	account_add(&check->account, difference);
	free(line.text);
}

static void on_done(void *context, const char *match)
{
	struct check *check = context;

	junit_add(&check->junit, match ? match : "(tables and columns)", check->differences,
		check->details.size ? check->details.text : "");
	check->matches += match != NULL;
	check->differing_matches += match && check->differences;
	check->differences = 0;
	check->details.size = 0;
}

static void on_note(void *context, const char *text)
{
	(void)context;
	message_say("%s", text);
}

static void print_totals(const struct check *check)
{
	long total = check->account.total;
	const char *ending = check->matches == 1 ? "" : "es";

	if (total == 0) {
		printf("No differences in %d match%s.\n", check->matches, ending);
		return;
	}
	if (total > check->most_shown && check->most_shown > 0)
		puts("  ... (--show N lists more)");
	putchar('\n');
	ARRAY_EACH (tally, &check->account.tallies) {
		struct buffer line = { 0 };

		account_describe_tally(tally, &line);
		puts(line.text);
		free(line.text);
	}
	printf("%ld difference%s, in %d of %d match%s.\n", total, plural(total),
		check->differing_matches, check->matches, ending);
}

static bool take_tolerance(void *rules, const char *value)
{
	return rules_add_tolerance(rules, value);
}

static bool take_ignored(void *rules, const char *value)
{
	rules_add_ignored(rules, value);
	return true;
}

int compare_main(int argc, char **argv)
{
	struct check check = { .most_shown = DEFAULT_SHOWN };
	struct rules rules = { 0 };
	const char *junit_path = NULL;
	struct error err;
	const struct option_spec own[] = {
		{ .name = "tolerance",
			.letter = 't',
			.value = "WHAT=AMOUNT",
			.each = take_tolerance,
			.context = &rules,
			.help = "accept changes up to AMOUNT, such as 0.05 or 2%" },
		{ .name = "ignore",
			.value = "WHAT",
			.each = take_ignored,
			.context = &rules,
			.help = "do not compare it" },
		{ .name = "junit",
			.value = "FILE",
			.text = &junit_path,
			.is_output = true,
			.help = "also write JUnit XML, with a test case for each match" },
		{ .name = "show",
			.value = "N",
			.integer = &check.most_shown,
			.high = 1e9,
			.help = "list at most N differences (default 20)" },
		{ 0 },
	};
	const struct command_line line = { "compare", "BASELINE RUN", 2, 2,
		"Check a result folder against a baseline of the same logs. Exit 1 if they "
		"differ.\n"
		"WHAT is a TABLE, a COLUMN or TABLE.COLUMN, and may hold wildcards. --tolerance "
		"and\n"
		"--ignore can be repeated; the last that fits a column counts.",
		{ own } };
	char **folders = options_parse(&line, argc, argv).items;
	const struct compare_listener listener = { &check, on_difference, on_done, on_note };

	bool fine = rules_check(&rules, &err) &&
		results_warn_if_unlike(folders[0], folders[1], &err) &&
		compare_folders(folders[0], folders[1], &rules, &listener, &err);
	if (fine)
		print_totals(&check);
	fine = fine && (!junit_path || junit_write(&check.junit, junit_path, &err));
	rules_free(&rules);
	free(check.account.tallies.items);
	free(check.junit.cases.text);
	free(check.details.text);
	if (!fine)
		return message_fail(&err);
	return check.account.total ? EXIT_REGRESSION : EXIT_DONE;
}
