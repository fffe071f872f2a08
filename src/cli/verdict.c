#include "cli/verdict.h"

#include <stdio.h>
#include <string.h>

#include "cli/message.h"
#include "report/ab_files.h"
#include "verdicts/ab/judge.h"
#include "verdicts/ab/scores.h"
#include "verdicts/ab/words.h"
#include "words/print.h"

enum { MOST_LEFT_OUT_SHOWN = 3, MOMENTS_SHOWN = 5 };

static void print_row(const char *name, const struct metric *metric, const char *remark)
{
	struct ab_cells cells = ab_words_cells(metric);

	print_line("  %-26s %8s %8s %8s  %-18s %6s  %s", name, cells.means[GROUP_A],
		cells.means[GROUP_B], cells.difference, cells.interval, cells.p, remark);
}

static void print_lines(const struct ab_account *account)
{
	enum faculty faculty = FACULTIES;

	printf("\n%-28s %8s %8s %8s  %4g%% interval%5s %6s  verdict\n", "The whole team's means",
		"A", "B", "B - A", 100 * (1 - account->ab->alpha), "", "p");
	ARRAY_EACH (line, &account->lines) {
		const struct metric *metric = &line->metric;

		if (metric->measure.faculty != faculty)
			printf("\n%s\n", faculty_title(metric->measure.faculty));
		faculty = metric->measure.faculty;
		print_row(metric->measure.name, metric,
			*line->changed ? line->changed : ab_verdict_name(metric->verdict));
	}
}

/* Control characters from names show as '?', but line ends stay. */
static void print_text(struct buffer *text)
{
	char *rest;

	for (char *line = text->text; line && (line = strtok_r(line, "\n", &rest)); line = rest)
		print_line("%s", line);
	free(text->text);
}

/* A line each and nothing between them, so that `head` gives the first few. */
static void print_changes(const struct ab_account *account)
{
	const struct ab_changes *changes = &account->changes;
	struct buffer none = { 0 };
	int shown = 0;

	if (changes->count == 0)
		ab_words_no_change(account, &none);
	print_text(&none);
	for (int i = 0; i < changes->count; i++)
		print_line("%d. %s", i + 1, changes->list[i].sentence);
	for (int i = 0; i < changes->count; i++)
		for (int group = 0; group < GROUPS; group++) {
			const struct ab_moment *moment = &changes->list[i].moments[0][group];

			if (!moment->match)
				continue;
			if (shown++ == 0)
				puts("\nMoments to watch");
			print_line("  %d. %c: %s, cycle %d, No. %d", i + 1, 'A' + group,
				moment->match, moment->shown.cycle, moment->unum);
		}
}

static void print_follow_ups(const struct follow_ups *follow_ups, bool all)
{
	int unchanged = 0;

	if (follow_ups->list.count)
		puts("\nWhat became of A's findings");
	ARRAY_EACH (follow_up, &follow_ups->list) {
		unchanged += !all && !follow_up->has_changed;
		if (!all && !follow_up->has_changed)
			continue;
		print_line("  %d. %s", (int)(follow_up - follow_ups->list.items) + 1,
			follow_up->finding);
		print_line("     %s", follow_up->outcome);
	}
	if (unchanged)
		printf("  No clear change in %d of the %d; --all lists them.\n", unchanged,
			follow_ups->list.count);
}

static void print_parts(const struct ab_account *account, bool all)
{
	bool is_drill = account->ab->runs.kind == RUNS_OF_DRILLS;
	bool has_moved = ab_has_changed(&account->ab->metrics.items[METRIC_GOAL_DIFFERENCE]);
	int shown = all ? account->parts.count : is_drill && has_moved ? MOMENTS_SHOWN : 0;

	for (int i = 0; i < shown && i < account->parts.count; i++) {
		const struct ab_part *part = &account->parts.items[i];
		char counts[AB_CELL_SIZE];

		if (i == 0)
			puts(is_drill ? "\nThe moments that moved most"
				      : "\nGoal difference by opponent");
		snprintf(counts, sizeof counts, "%d and %d %s",
			part->metric.contrast.counts[GROUP_A],
			part->metric.contrast.counts[GROUP_B], is_drill ? "runs" : "games");
		print_row(part->name, &part->metric, counts);
	}
}

/* Those that could hide a loss come first. */
static void print_left_out(const struct runs *runs, bool all)
{
	int count = runs->games.count - runs->compared[GROUP_A] - runs->compared[GROUP_B];
	int shown = all || count < MOST_LEFT_OUT_SHOWN ? count : MOST_LEFT_OUT_SHOWN;

	if (count)
		printf("\nLeft out: %d %s%s%s\n", count, runs_noun(runs), plural(count),
			shown < count ? "; --all lists them" : "");
	for (int hides = 1; hides >= 0; hides--)
		ARRAY_EACH (game, &runs->games)
			if (game->reason && (game->hiding != HIDES_NOTHING) == hides && shown-- > 0)
				print_line("  %c %s: %s", 'A' + game->group,
					runs_game(runs, game)->match, game->reason);
}

/* The verdict comes last, so that it is what stays on the screen. */
static void print_account(const struct ab_account *account, bool all)
{
	struct buffer words = { 0 };

	print_changes(account);
	print_follow_ups(&account->follow_ups, all);
	if (all)
		print_lines(account);
	print_parts(account, all);
	print_left_out(&account->ab->runs, all);
	putchar('\n');
	ab_words_verdict(account, &words);
	buffer_printf(&words, "%s.\n", ab_words_headline(account));
	print_text(&words);
}

/* A build that crashed in every game has no game that counts, and is a regression all the same. */
static bool judge(const struct verdict *verdict, struct ab *ab, struct error *err)
{
	ab_init(ab);
	ab->alpha = verdict->alpha;
	ab->runs = (struct runs){ { verdict->folders[GROUP_A], verdict->folders[GROUP_B] },
		{ verdict->teams[GROUP_A], verdict->teams[GROUP_B] }, verdict->pools,
		.testing = verdict->testing.items };
	ARRAY_EACH (gate, &verdict->gates)
		ab_add_gate(ab, *gate);
	if (verdict->gain > 0)
		ab_ask_gain(ab, verdict->gain);
	if (!runs_open(&ab->runs, err) || !scores_read(ab, err))
		return false;
	ab_judge(ab);
	return ab->metrics.items[METRIC_CRASHES].verdict == AB_WORSE ||
		(runs_check(&ab->runs, err) && ab_check_gates(ab, err));
}

bool verdict_is_reached(const struct verdict *verdict)
{
	struct error err;
	struct ab ab;
	bool is_reached =
		judge(verdict, &ab, &err) ? ab.outcome != AB_UNDECIDED : runs_are_apart(&ab.runs);

	ab_free(&ab);
	return is_reached;
}

static void warn_of_options(const struct runs *runs)
{
	struct package of_b = runs->imports[GROUP_B].package;
	struct buffer differences = { 0 };

	of_b.maker = runs->imports[GROUP_A].package.maker;
	of_b.earlier_count = 0;
	if (!runs->mixes_releases &&
		package_differs(&runs->imports[GROUP_A].package, &of_b, &differences))
		message_say("warning: %s and %s differ in options: %s", runs->folders[GROUP_A],
			runs->folders[GROUP_B], differences.text);
	free(differences.text);
}

static bool tell(
	const struct verdict *verdict, struct ab *ab, const char *output, struct error *err)
{
	struct folder folder = { 0 };
	struct ab_account account = { 0 };
	struct error lacking = { "" };
	bool fine = (!output || folder_open(output, "ab", &folder, err)) &&
		ab_account_make(ab, &account, err);

	if (fine) {
		warn_of_options(&ab->runs);
		print_account(&account, verdict->prints_all);
		fine = !output || ab_files_write(&account, &folder, &lacking, err);
	}
	if (*lacking.text)
		message_say("%s", lacking.text);
	if (fine && output)
		print_line("Report: %s/ab.html", folder.path);
	ab_account_free(&account);
	folder_close(&folder);
	return fine;
}

int verdict_tell(const struct verdict *verdict, const char *output)
{
	static const int STATUSES[] = { [AB_PASSED] = EXIT_DONE,
		[AB_UNDECIDED] = EXIT_CANNOT_RUN,
		[AB_FAILED] = EXIT_REGRESSION };
	struct error err;
	struct ab ab;
	int status = judge(verdict, &ab, &err) && tell(verdict, &ab, output, &err)
		? STATUSES[ab.outcome]
		: message_fail(&err);

	ab_free(&ab);
	return status;
}

static bool take_gate(void *context, const char *value)
{
	struct verdict *verdict = context;
	struct ab ab;

	ab_init(&ab);
	bool is_gate = ab_add_gate(&ab, value);

	ab_free(&ab);
	ARRAY_PUSH(&verdict->gates, value);
	return is_gate;
}

/* The list ends in NULL. */
static bool take_tested(void *context, const char *value)
{
	struct verdict *verdict = context;

	verdict->testing.count -= verdict->testing.count > 0;
	ARRAY_PUSH(&verdict->testing, value);
	ARRAY_PUSH(&verdict->testing, NULL);
	return true;
}

void verdict_init(struct verdict *verdict)
{
	*verdict = (struct verdict){ .alpha = 0.05,
		.options = {
			{ .name = "gate",
				.value = "METRIC[=DROP]",
				.each = take_gate,
				.context = verdict,
				.help = "fail B if it is worse in this; repeatable (default "
					"adjusted_goal_difference=0.75)" },
			{ .name = "gain",
				.value = "GOALS",
				.real = &verdict->gain,
				.low = 0.001,
				.high = 100,
				.help = "pass B only if it is better, and fail it once a gain this "
					"large is ruled out" },
			{ .name = "alpha",
				.value = "P",
				.real = &verdict->alpha,
				.low = 0.0001,
				.high = 0.5,
				.help = "the two-sided significance level (default 0.05)" },
			{ .name = "pool",
				.flag = &verdict->pools,
				.help = "treat all opponents as one" },
			{ .name = "testing",
				.value = "NAME",
				.each = take_tested,
				.context = verdict,
				.help = "let the runs differ in this server setting, or in the "
					"model; repeatable" },
			{ .name = "all",
				.flag = &verdict->prints_all,
				.help = "also print every measure, finding and left-out game" },
		} };
}

void verdict_free(struct verdict *verdict)
{
	free(verdict->gates.items);
	free(verdict->testing.items);
}
