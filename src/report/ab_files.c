#include "report/ab_files.h"

#include "base/memory.h"
#include "game/players.h"
#include "math/student.h"
#include "report/ab_page.h"
#include "report/plot/plot.h"
#include "store/csv/row.h"
#include "verdicts/ab/words.h"

static const char FOREST[] = "forest.svg";
enum { FOREST_ROWS = 24 };

static void add_number(double number, struct buffer *out)
{
	buffer_puts(out, ",");
	if (isfinite(number))
		buffer_printf(out, "%.9g", number);
}

static void add_text(const char *text, struct buffer *out)
{
	buffer_puts(out, ",");
	if (text)
		row_write_text(text, out);
}

/* The chance that a single test of these games would catch the gate's drop. */
static double power_of(const struct metric *gate)
{
	const struct contrast *contrast = &gate->contrast;

	return gate->margin > 0 ? student_tail((gate->margin - gate->rule.drop) / contrast->error,
					  contrast->freedom)
				: NAN;
}

static void write_metrics(const struct ab_account *account, struct buffer *out)
{
	buffer_puts(out,
		"metric,gated,verdict,games_a,games_b,mean_a,mean_b,difference,low,high,p,"
		"p_adjusted,more_games,drop,power,name,topic\n");
	ARRAY_EACH (line, &account->lines) {
		const struct metric *metric = &line->metric;
		const struct contrast *contrast = &metric->contrast;
		bool has_drop = metric->is_gated && metric->rule.drop > 0;
		const double numbers[] = { contrast->counts[GROUP_A], contrast->counts[GROUP_B],
			contrast->means[GROUP_A], contrast->means[GROUP_B], contrast->difference,
			contrast->difference - metric->margin,
			contrast->difference + metric->margin, metric->p, metric->p_adjusted,
			metric->gate.need.games ? (double)metric->gate.need.games : NAN,
			has_drop ? metric->rule.drop : NAN, has_drop ? power_of(metric) : NAN };

		buffer_printf(out, "%s,%d,%s", metric->measure.name, metric->is_gated,
			ab_verdict_name(metric->verdict));
		for (int i = 0; i < COUNT_OF(numbers); i++)
			add_number(numbers[i], out);
		add_text(ab_words_cells(metric).title, out);
		add_text(faculty_title(metric->measure.faculty), out);
		buffer_puts(out, "\n");
	}
}

static void write_changes(const struct ab_account *account, struct buffer *out)
{
	buffer_puts(out,
		"rank,unum,metric,sentence,players,mean_a,mean_b,p_adjusted,"
		"match_a,frame_a,cycle_a,match_b,frame_b,cycle_b\n");
	for (int i = 0; i < account->changes.count; i++) {
		const struct ab_change *change = &account->changes.list[i];
		const char *joint = "";

		buffer_printf(out, "%d", i + 1);
		add_number(change->unum ? (double)change->unum : NAN, out);
		add_text(measures[change->measure].name, out);
		add_text(change->sentence, out);
		buffer_puts(out, ",");
		EACH_PLAYER (slot, change->unum ? change->players : 0) {
			buffer_printf(out, "%s%d", joint, slot + 1);
			joint = " ";
		}
		add_number(change->means[GROUP_A], out);
		add_number(change->means[GROUP_B], out);
		add_number(change->p, out);
		for (const struct ab_moment *moment = change->moments[0];
			moment < change->moments[0] + GROUPS; moment++) {
			add_text(moment->match, out);
			add_number(moment->match ? (double)moment->shown.frame : NAN, out);
			add_number(moment->match ? (double)moment->shown.cycle : NAN, out);
		}
		buffer_puts(out, "\n");
	}
}

static void write_left_out(const struct ab_account *account, struct buffer *out)
{
	const struct runs *runs = &account->ab->runs;

	buffer_puts(out, "run,match,reason,could_hide_loss\n");
	ARRAY_EACH (game, &runs->games) {
		if (!game->reason)
			continue;
		buffer_printf(out, "%c", 'A' + game->group);
		add_text(runs_game(runs, game)->match, out);
		add_text(game->reason, out);
		buffer_printf(out, ",%d\n", game->hiding != HIDES_NOTHING);
	}
}

static void write_moments(const struct ab_account *account, struct buffer *out)
{
	buffer_puts(out, "match,runs_a,runs_b,goal_difference_a,goal_difference_b\n");
	ARRAY_EACH (part, &account->parts) {
		const struct contrast *contrast = &part->metric.contrast;

		row_write_text(part->name, out);
		buffer_printf(out, ",%d,%d,%.3f,%.3f\n", contrast->counts[GROUP_A],
			contrast->counts[GROUP_B], contrast->means[GROUP_A],
			contrast->means[GROUP_B]);
	}
}

/* Gates, then the other results, then the strongest evidence. */
static int compare_interest(const void *first, const void *second)
{
	const struct metric *a = *(const struct metric *const *)first,
			    *b = *(const struct metric *const *)second;
	int order = b->is_gated - a->is_gated;

	order = order
		? order
		: (b->measure.faculty == FACULTY_RESULTS) - (a->measure.faculty == FACULTY_RESULTS);
	if (!order && a->measure.faculty != FACULTY_RESULTS)
		order = (a->p > b->p) - (a->p < b->p);
	return order ? order : (a > b) - (a < b);
}

/* The metrics have many units; the plot's is the standard deviation from game to game. */
static void add_forest_row(const struct metric *metric, struct buffer *out)
{
	const struct contrast *contrast = &metric->contrast;
	double deviation = contrast->error /
		sqrt(1.0 / contrast->counts[GROUP_A] + 1.0 / contrast->counts[GROUP_B]);
	struct ab_cells cells = ab_words_cells(metric);

	buffer_printf(out, "%s%s,%s,%g,%g,%g,%s  (%s)\n",
		metric->measure.faculty == FACULTY_RESULTS ? cells.title : metric->measure.name,
		metric->is_gated ? " (gate)" : "", ab_verdict_name(metric->verdict),
		contrast->difference / deviation,
		(contrast->difference - metric->margin) / deviation,
		(contrast->difference + metric->margin) / deviation, cells.difference,
		cells.interval);
}

static bool draw_forest(
	const struct ab_account *account, const struct folder *folder, struct error *err)
{
	ARRAY(const struct metric *) order = { 0 };
	struct buffer data = { 0 };

	ARRAY_EACH (line, &account->lines)
		if (line->metric.margin > 0)
			ARRAY_PUSH(&order, &line->metric);
	if (!order.count)
		return false;
	qsort(order.items, (size_t)order.count, sizeof(void *), compare_interest);
	int shown = order.count < FOREST_ROWS ? order.count : FOREST_ROWS;

	buffer_puts(&data, "metric,verdict,effect,low,high,figures\n");
	for (int i = 0; i < shown; i++)
		add_forest_row(order.items[i], &data);
	char *title =
		memory_format("%s: what changed from A to B", account->ab->runs.teams[GROUP_B]);
	char *note =
		memory_format("B less A with %g%% intervals: the results, and the clearest of %d "
			      "measures. Colours allow for that number; intervals do not.",
			100 * (1 - account->ab->alpha), account->lines.count);
	char *rows = memory_format("%d", shown),
	     *path = memory_format("%s/%s", folder->stage, FOREST);
	bool drawn = plot_is_available(err) &&
		plot_draw(&(struct plot){ "forest", data.text, { title, note, rows }, path }, err);

	free(order.items);
	free(data.text);
	free(title);
	free(note);
	free(rows);
	free(path);
	return drawn;
}

static bool write_table(const struct ab_account *account, const struct folder *folder,
	const char *name, void (*write)(const struct ab_account *, struct buffer *),
	struct error *err)
{
	struct buffer text = { 0 };

	write(account, &text);
	bool written = folder_write(folder, name, text.text, err);

	free(text.text);
	return written;
}

bool ab_files_write(const struct ab_account *account, const struct folder *folder,
	struct error *lacking, struct error *err)
{
	const char *forest = draw_forest(account, folder, lacking) ? FOREST : NULL;

	return write_table(account, folder, "changes.csv", write_changes, err) &&
		write_table(account, folder, "ab.csv", write_metrics, err) &&
		write_table(account, folder, "left_out.csv", write_left_out, err) &&
		(account->ab->runs.kind != RUNS_OF_DRILLS ||
			write_table(account, folder, "moments.csv", write_moments, err)) &&
		ab_page_write(account, folder, forest, lacking, err) &&
		folder_commit(folder, NULL, err);
}
