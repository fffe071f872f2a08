#include "cli/verdict.h"

#include <math.h>
#include <stdio.h>

#include "base/memory.h"
#include "cli/drill_ab.h"
#include "cli/message.h"
#include "cli/results.h"
#include "compare/ab_games.h"
#include "compare/ab_judge.h"
#include "compare/ab_words.h"
#include "report/ab_files.h"
#include "report/ab_page.h"
#include "report/plot/plot.h"
#include "words/print.h"

static const char FOREST[] = "forest.svg";
enum { MOST_LEFT_OUT_SHOWN = 3 };

static void print_row(const char *name, const struct metric *metric, const char *verdict)
{
	struct ab_cells cells = ab_words_cells(metric);

	print_line("  %-34s %9s %9s %9s  %-20s %6s  %s", name, cells.means[GROUP_A],
		cells.means[GROUP_B], cells.difference, cells.interval, cells.p, verdict);
}

static void print_metrics(const struct ab *ab)
{
	const struct topic *topic = NULL;

	printf("\n%-36s %9s %9s %9s  %4g%% interval%7s %6s  verdict\n", "Means per game", "A", "B",
		"B - A", 100 * (1 - ab->alpha), "", "p");
	ARRAY_EACH (metric, &ab->metrics) {
		if (!ab_is_compared(metric))
			continue;
		if (metric->topic != topic)
			printf("\n%s\n", metric->topic->title);
		topic = metric->topic;
		print_row(metric->measure->name, metric, ab_verdict_name(metric->verdict));
	}
}

static void print_behaviour(const struct ab *ab, const struct shifts *shifts)
{
	struct ab_trait_cells cells;
	int count = 0;

	for (enum trait_id id = 0; id < TRAITS; id++) {
		if (!ab_words_trait(ab, shifts, id, &cells))
			continue;
		if (count++ == 0)
			printf("\n%-24s %7s %7s  higher means\n", "Behaviour of the team", "A",
				"B");
		print_line("  %-22s %7s %7s  %s%s%s", traits[id].name, cells.means[GROUP_A],
			cells.means[GROUP_B], cells.what, *cells.changed ? "  << " : "",
			cells.changed);
	}
}

/* A line each and nothing between them, so that `head` gives the first few. */
static void print_changes(const struct ab *ab, const struct ab_changes *changes)
{
	struct buffer none = { 0 };
	int shown = 0;

	if (changes->count == 0) {
		ab_words_no_change(ab, &none);
		fputs(none.text, stdout);
		free(none.text);
	}
	for (int i = 0; i < changes->count; i++)
		print_line("%d. %s", i + 1, changes->list[i].sentence);
	for (int i = 0; i < changes->count; i++)
		for (int group = 0; group < GROUPS; group++) {
			const struct ab_moment *moment = changes->list[i].moments[group];

			if (!moment->game)
				continue;
			if (shown++ == 0)
				puts("\nMoments to watch");
			print_line("  %d. %c: %s, cycle %d, No. %d", i + 1, 'A' + group,
				moment->game->match, moment->cycle, moment->unum);
		}
}

static void print_opponents(const struct ab *ab)
{
	puts("\nGoal difference by opponent");
	for (int i = 0; i < ab->opponents.count; i++) {
		struct metric part = ab_words_against(ab, i);
		char games[AB_CELL_SIZE];

		snprintf(games, sizeof games, "%d and %d games", part.contrast.counts[GROUP_A],
			part.contrast.counts[GROUP_B]);
		if (!isnan(part.contrast.difference))
			print_row(ab->opponents.items[i].name, &part, games);
	}
}

static void print_left_out(const struct ab *ab, bool all)
{
	int count = ab->left_out.count;
	int shown = all || count < MOST_LEFT_OUT_SHOWN ? count : MOST_LEFT_OUT_SHOWN;

	if (count)
		printf("\nLeft out: %d game%s%s\n", count, plural(count),
			shown < count ? "; --all lists them" : "");
	for (const struct left_out *game = ab->left_out.items; shown-- > 0; game++)
		print_line("  %c %s: %s", 'A' + game->group, game->match, game->reason);
}

/* Last, so that it is what stays on the screen. */
static void print_verdict(const struct ab *ab, bool has_changes)
{
	const int *counts = ab->metrics.items[METRIC_GOAL_DIFFERENCE].contrast.counts;
	struct buffer words = { 0 };

	putchar('\n');
	for (int group = 0; group < GROUPS; group++) {
		int left_out = 0;
		char more[AB_CELL_SIZE] = "";

		ARRAY_EACH (game, &ab->left_out)
			left_out += game->group == group;
		if (left_out)
			snprintf(more, sizeof more, ", and %d left out", left_out);
		print_line("%c: %d game%s of %s in %s%s", 'A' + group, counts[group],
			plural(counts[group]), ab->teams[group], ab->folders[group], more);
	}
	ab_words_cautions(ab, &words);
	ab_words_gates(ab, &words);
	buffer_printf(&words, "%s.\n", ab_words_headline(ab, has_changes));
	fputs(words.text, stdout);
	free(words.text);
}

static void print_all(const struct ab *ab, const struct ab_changes *changes, bool all)
{
	print_changes(ab, changes);
	if (all) {
		print_behaviour(ab, &changes->shifts);
		print_metrics(ab);
		print_opponents(ab);
	}
	print_left_out(ab, all);
	print_verdict(ab, changes->count > 0);
}

/* The verdict stands without its picture; say why there is none. */
static bool draw_forest(const struct ab *ab, const struct folder *folder)
{
	char *path = memory_format("%s/%s", folder->stage, FOREST);
	struct error err;
	bool drawn = plot_is_available(&err) && ab_files_forest(ab, path, &err);

	if (!drawn)
		message_say("%s", err.text);
	free(path);
	return drawn;
}

/* Likewise without its moments, as when a folder was copied without its tracks. */
static void write_playlists(const struct ab *ab, const struct ab_changes *changes,
	const struct folder *folder, struct ab_extras *extras)
{
	for (int i = 0; i < changes->count; i++) {
		const struct ab_change *change = &changes->list[i];
		struct error err;

		if (!change->moments[GROUP_A]->game && !change->moments[GROUP_B]->game)
			continue;
		char *name = memory_format("change-%d.html", i + 1);
		char *path = memory_format("%s/%s", folder->stage, name);

		if (ab_page_playlist(ab, change, path, &err)) {
			extras->playlists[i] = name;
		} else {
			message_say("%s", err.text);
			free(name);
		}
		free(path);
	}
}

static bool write_files(const struct ab *ab, const struct ab_changes *changes,
	const struct folder *folder, struct error *err)
{
	struct buffer told = { 0 }, metrics = { 0 }, left_out = { 0 }, page = { 0 };
	struct ab_extras extras = { .forest = draw_forest(ab, folder) ? FOREST : NULL };

	write_playlists(ab, changes, folder, &extras);
	ab_files_changes(changes, &told);
	ab_files_metrics(ab, &metrics);
	ab_files_left_out(ab, &left_out);
	ab_page_write(ab, changes, &extras, &page);
	bool written = folder_write(folder, "changes.csv", told.text, err) &&
		folder_write(folder, "ab.csv", metrics.text, err) &&
		folder_write(folder, "left_out.csv", left_out.text, err) &&
		folder_write(folder, "ab.html", page.text, err) && folder_commit(folder, NULL, err);
	if (written)
		print_line("Report: %s/ab.html", folder->path);
	for (int i = 0; i < changes->count; i++)
		free(extras.playlists[i]);
	free(told.text);
	free(metrics.text);
	free(left_out.text);
	free(page.text);
	return written;
}

/* A build that crashed in every game has no game that counts, and is a regression all the same. */
static bool judge(struct ab *ab, struct error *err)
{
	if (!results_warn_if_unlike(ab->folders[GROUP_A], ab->folders[GROUP_B], err) ||
		!ab_games_read(ab, err))
		return false;
	ab_judge(ab);
	return ab->metrics.items[METRIC_CRASHES].outcome == AB_REGRESSION ||
		ab_games_check(ab, err);
}

static bool run(struct ab *ab, const char *output, bool all, struct error *err)
{
	struct folder folder = { 0 };
	struct ab_changes changes;
	bool fine = judge(ab, err) && (!output || folder_open(output, "ab", &folder, err));

	if (fine) {
		ab_changes_find(ab, &changes);
		print_all(ab, &changes, all);
		fine = !output || write_files(ab, &changes, &folder, err);
		ab_changes_free(&changes);
	}
	folder_close(&folder);
	return fine;
}

static int status_of(struct ab *ab, const char *output, bool all)
{
	struct error err;

	if (!run(ab, output, all, &err))
		return message_fail(&err);
	if (ab->outcome == AB_UNDECIDED)
		return EXIT_CANNOT_RUN;
	return ab->outcome == AB_REGRESSION ? EXIT_REGRESSION : EXIT_DONE;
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

void verdict_init(struct verdict *verdict)
{
	*verdict = (struct verdict){ .alpha = 0.05,
		.options = {
			{ .name = "gate",
				.value = "METRIC[=DROP]",
				.each = take_gate,
				.context = verdict,
				.help = "exit 1 if it is worse; repeatable (default "
					"adjusted_goal_difference=0.75)" },
			{ .name = "alpha",
				.value = "P",
				.real = &verdict->alpha,
				.low = 0.0001,
				.high = 0.5,
				.help = "the two-sided significance level (default 0.05)" },
			{ .name = "pool",
				.flag = &verdict->pools,
				.help = "treat all opponents as one" },
			{ .name = "all",
				.flag = &verdict->prints_all,
				.help = "also print every measure and left-out game" },
		} };
}

void verdict_free(struct verdict *verdict)
{
	free(verdict->gates.items);
}

static void begin(const struct verdict *verdict, struct ab *ab)
{
	ab_init(ab);
	for (int group = 0; group < GROUPS; group++) {
		ab->folders[group] = verdict->folders[group];
		ab->teams[group] = verdict->teams[group];
	}
	ab->alpha = verdict->alpha;
	ab->pooled = verdict->pools;
	ARRAY_EACH (gate, &verdict->gates)
		ab_add_gate(ab, *gate);
}

bool verdict_is_reached(const struct verdict *verdict)
{
	struct error err;
	struct ab ab;

	begin(verdict, &ab);
	bool is_reached = judge(&ab, &err) && ab.outcome != AB_UNDECIDED;

	ab_free(&ab);
	return is_reached;
}

int verdict_tell(const struct verdict *verdict, const char *output)
{
	struct ab ab;

	begin(verdict, &ab);
	int status = status_of(&ab, output, verdict->prints_all);

	ab_free(&ab);
	return status;
}
