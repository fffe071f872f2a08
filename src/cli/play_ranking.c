/* The ranking of the builds of `onetwo play`, on the screen and in builds.csv. */
#include <math.h>

#include "base/memory.h"
#include "cli/play.h"
#include "store/csv/row.h"
#include "store/folder.h"
#include "words/print.h"

static int compare_places(const void *first, const void *second, void *placings)
{
	int a = *(const int *)first, b = *(const int *)second;
	double value_a = fmax(((const struct placing *)placings)[a].value, -INFINITY);
	double value_b = fmax(((const struct placing *)placings)[b].value, -INFINITY);

	return value_a != value_b ? (value_a < value_b) - (value_a > value_b) : a - b;
}

/* The builds, best first. The caller frees it. */
static int *find_order(const struct play_night *play)
{
	int *order = MEMORY_NEW(int, play->builds.count);

	for (int i = 0; i < play->builds.count; i++)
		order[i] = i;
	qsort_r(order, (size_t)play->builds.count, sizeof *order, compare_places, play->placings);
	return order;
}

static void write_row(const struct build *build, const struct placing *placing, struct buffer *out)
{
	const double numbers[] = { placing->goal_difference, placing->value,
		placing->value - placing->margin, placing->value + placing->margin };

	row_write_text(build->name, out);
	buffer_puts(out, ",");
	row_write_text(build->team, out);
	buffer_printf(out, ",%d,%d,", placing->games, placing->forfeits);
	for (int i = 0; i < COUNT_OF(numbers); i++) {
		if (isfinite(numbers[i]))
			buffer_number(out, numbers[i], 3);
		buffer_puts(out, ",");
	}
	buffer_printf(out, "%d\n", placing->could_be_best);
}

static bool write_table(const struct play_night *play, const int *order, struct error *err)
{
	struct buffer table = { 0 };
	struct folder folder;

	buffer_puts(&table,
		"build,team,games,forfeits,goal_difference,adjusted_goal_difference,low,high,"
		"could_be_best\n");
	for (int i = 0; i < play->builds.count; i++)
		write_row(&play->builds.items[order[i]], &play->placings[order[i]], &table);
	bool written = folder_open(play->output, "play", &folder, err) &&
		folder_write(&folder, "builds.csv", table.text, err) &&
		folder_commit(&folder, NULL, err);

	folder_close(&folder);
	free(table.text);
	return written;
}

static void print_row(const struct play_night *play, int place, int build, int width)
{
	const struct placing *placing = &play->placings[build];
	struct buffer line = { 0 };

	buffer_printf(&line, "%2d. %-*s %6d", place, width, play->builds.items[build].name,
		placing->games);
	if (!isnan(placing->value))
		buffer_printf(&line, " %+16.2f %+9.2f", placing->goal_difference, placing->value);
	if (isfinite(placing->margin))
		buffer_printf(&line, "  %+5.2f to %+5.2f", placing->value - placing->margin,
			placing->value + placing->margin);
	else
		buffer_puts(&line, "  too few games");
	if (placing->forfeits)
		buffer_printf(&line, "  broke down in %d game%s", placing->forfeits,
			plural(placing->forfeits));
	print_line("%s", line.text);
	free(line.text);
}

static void print_ranking(const struct play_night *play, const int *order)
{
	int width = (int)strlen("Build");

	ARRAY_EACH (build, &play->builds)
		width = (int)fmax(width, (double)strlen(build->name));
	printf("    %-*s %6s %16s %9s  %g%% interval\n", width, "Build", "Games", "Goal difference",
		"Adjusted", 100 * (1 - play->verdict.alpha));
	for (int i = 0; i < play->builds.count; i++)
		print_row(play, i + 1, order[i], width);
}

static void print_contenders(const struct play_night *play, const int *order)
{
	int contenders = ranking_contenders(play->placings, play->builds.count), named = 0;
	struct buffer names = { 0 };

	for (int i = 0; i < play->builds.count; i++)
		if (play->placings[order[i]].could_be_best) {
			named++;
			buffer_printf(&names, "%s%s",
				named == 1                    ? ""
					: named == contenders ? " or "
							      : ", ",
				play->builds.items[order[i]].name);
		}
	print_line(contenders == 1 ? "The best build is %s."
				   : "The best build is %s; these games cannot tell which.",
		names.text);
	putchar('\n');
	free(names.text);
}

bool play_ranking_tell(const struct play_night *play, bool prints, struct error *err)
{
	int *order = find_order(play);
	bool is_written = write_table(play, order, err);

	if (is_written && prints)
		print_ranking(play, order);
	if (is_written && prints && play->builds.count > 1)
		print_contenders(play, order);
	free(order);
	return is_written;
}
