#include "report/ab_page.h"

#include <string.h>

#include "base/memory.h"
#include "report/page/html.h"
#include "report/page/playlist.h"
#include "verdicts/ab/words.h"
#include "verdicts/wording.h"

#define FIGURE_HEADS "<th>A</th><th>B</th><th>B − A</th><th>Interval</th>"

/* Each cell sorts by the number that it shows first. */
static void add_figures(const struct ab_cells *cells, struct buffer *out)
{
	html_printf(out, "<td>%s</td><td>%s</td><td>%s</td><td>%s</td>", cells->means[GROUP_A],
		cells->means[GROUP_B], cells->difference, cells->interval);
}

static void open_table(const char *heads, struct buffer *out)
{
	buffer_printf(out,
		"<div class=\"scroll\"><table "
		"class=\"sortable\">\n<thead><tr>%s</tr></thead>\n<tbody>\n",
		heads);
}

static void open_card(const char *title, const char *note, struct buffer *out)
{
	html_printf(out, "<div class=\"card wide\">\n<h3>%s</h3>\n", title);
	if (note)
		html_printf(out, "<p class=\"note\">%s</p>\n", note);
}

static void close_table_card(struct buffer *out)
{
	buffer_puts(out, "</tbody>\n</table></div>\n</div>\n");
}

/* A moment of B stands beside its like from A. A crash has only those of B. */
static bool write_playlist(const struct ab_account *account, const struct ab_change *change,
	const char *path, struct error *err)
{
	static const char *const OPENINGS[GROUPS] = { "A, as it was. ", "B, as it is now. " };
	const struct runs *runs = &account->ab->runs;
	enum measure_id measure =
		change->measure == MEASURE_CRASHES ? MEASURE_MISSING : change->measure;
	struct cue cues[MOMENT_PAIRS * GROUPS];
	struct buffer captions[COUNT_OF(cues)] = { 0 };
	int count = 0;

	for (int i = 0; i < COUNT_OF(cues); i++) {
		const struct ab_moment *pair = change->moments[i / GROUPS];
		const struct ab_moment *moment = &pair[i % GROUPS];

		if (!moment->match)
			continue;
		buffer_puts(&captions[count], OPENINGS[i % GROUPS]);
		wording_case(measure, moment->unum, moment->figure, &captions[count]);
		cues[count] = (struct cue){ runs->folders[i % GROUPS], moment->match, "frame",
			moment->shown.frame, .side = moment->side, .unum = moment->unum,
			.caption = captions[count].text, .sketch = measures[measure].sketch,
			.is_turned = moment->side == SIDE_RIGHT,
			.is_beside = moment != pair && pair->match };
		count++;
	}
	char *note = memory_format("In every clip, %s attacks to the right. %s: %s",
		runs->teams[GROUP_B], measures[measure].name, measures[measure].doc);
	bool written = count &&
		playlist_write(path,
			&(struct playlist){ change->sentence, note, "ab.html#changes",
				ab_words_headline(account), cues, count },
			err);

	for (int i = 0; i < count; i++)
		free(captions[i].text);
	free(note);
	return written;
}

static void add_changes(const struct ab_account *account, const struct folder *folder,
	struct error *lacking, struct buffer *out)
{
	const struct ab_changes *changes = &account->changes;

	open_card("What changed", NULL, out);
	buffer_puts(out, changes->count ? "<ol id=\"changes\">\n" : "<p>");
	for (int i = 0; i < changes->count; i++) {
		char *path = memory_format("%s/change-%d.html", folder->stage, i + 1);

		html_printf(out, "<li><p>%s", changes->list[i].sentence);
		if (write_playlist(account, &changes->list[i], path, lacking))
			html_printf(out, " <a class=\"watch\" href=\"change-%d.html\">Watch</a>",
				i + 1);
		buffer_puts(out, "</p></li>\n");
		free(path);
	}
	if (!changes->count)
		ab_words_no_change(account, out);
	buffer_puts(out, changes->count ? "</ol>\n</div>\n" : "</p>\n</div>\n");
}

static void add_follow_ups(const struct follow_ups *follow_ups, struct buffer *out)
{
	open_card("What became of A's findings", NULL, out);
	buffer_puts(out, "<ol>\n");
	ARRAY_EACH (follow_up, &follow_ups->list)
		html_printf(out, "<li><p>%s<br><b>%s</b></p></li>\n", follow_up->finding,
			follow_up->outcome);
	buffer_puts(out, "</ol>\n</div>\n");
}

static void add_line(const struct ab_line *line, struct buffer *out)
{
	const struct metric *metric = &line->metric;
	struct ab_cells cells = ab_words_cells(metric);
	const char *look = metric->verdict == AB_BETTER ? "badge good"
		: metric->verdict == AB_WORSE           ? "badge bad"
		: ab_has_changed(metric)                ? "badge"
							: "";

	html_printf(out,
		"<tr><td class=\"text measure\" title=\"%s\">%s%s<small>%s</small></td>"
		"<td class=\"text\"><span class=\"%s\">%s</span></td>",
		metric->measure.doc ? metric->measure.doc : "", cells.title,
		metric->is_gated ? " (gate)" : "", metric->measure.name, look,
		*line->changed ? line->changed : ab_verdict_name(metric->verdict));
	add_figures(&cells, out);
	html_printf(out, "<td>%s</td></tr>\n", cells.p);
}

/* A table for each faculty, which opens on a click. */
static void add_lines(const struct ab_account *account, const char *forest, struct buffer *out)
{
	const struct ab_line *lines = account->lines.items;

	open_card("Every measure",
		"These are the whole team's means, with opponents and ends weighted alike in both "
		"runs. Each line of the team and each player was tested too. Open means that these "
		"games do not settle it, and p allows for the number of measures.",
		out);
	for (int first = 0, end = 0; first < account->lines.count; first = end) {
		enum faculty faculty = lines[first].metric.measure.faculty;
		int changed = 0;

		for (; end < account->lines.count && lines[end].metric.measure.faculty == faculty;
			end++)
			changed += ab_has_changed(&lines[end].metric);
		html_printf(out,
			"<details class=\"topic\"><summary><b>%s</b>: %d of %d changed</summary>\n",
			faculty_title(faculty), changed, end - first);
		open_table("<th class=\"text\">Measure</th><th "
			   "class=\"text\">Verdict</th>" FIGURE_HEADS "<th>p</th>",
			out);
		for (int i = first; i < end; i++)
			add_line(&lines[i], out);
		buffer_puts(out, "</tbody>\n</table></div></details>\n");
	}
	if (forest)
		html_printf(out, "<p><a href=\"%s\">The clearest of them in one plot</a></p>\n",
			forest);
	buffer_puts(out, "</div>\n");
}

static void add_parts(const struct ab_account *account, struct buffer *out)
{
	bool is_drill = account->ab->runs.kind == RUNS_OF_DRILLS;

	open_card(is_drill ? "The worth of a run, by moment" : "Goal difference by opponent",
		is_drill ? NULL
			 : "The figures above are reweighted, so that each opponent weighs the "
			   "same in A as in B.",
		out);
	open_table(is_drill ? "<th class=\"text\">Moment</th><th>Runs A</th><th>Runs "
			      "B</th>" FIGURE_HEADS
			    : "<th class=\"text\">Opponent</th><th>Games A</th><th>Games "
			      "B</th>" FIGURE_HEADS,
		out);
	ARRAY_EACH (part, &account->parts) {
		struct ab_cells cells = ab_words_cells(&part->metric);

		html_printf(out, "<tr><td class=\"text name\">%s</td><td>%d</td><td>%d</td>",
			part->name, part->metric.contrast.counts[GROUP_A],
			part->metric.contrast.counts[GROUP_B]);
		add_figures(&cells, out);
		buffer_puts(out, "</tr>\n");
	}
	close_table_card(out);
}

static void add_left_out(const struct runs *runs, struct buffer *out)
{
	open_card("Games left out", NULL, out);
	open_table("<th class=\"text\">Run</th><th class=\"text\">Match</th><th "
		   "class=\"text\">Reason</th>"
		   "<th class=\"text\">Could hide a loss</th>",
		out);
	ARRAY_EACH (game, &runs->games)
		if (game->reason)
			html_printf(out,
				"<tr><td class=\"text\">%c</td><td class=\"text name\">%s</td>"
				"<td class=\"text name\">%s</td><td class=\"text\">%s</td></tr>\n",
				'A' + game->group, runs_game(runs, game)->match, game->reason,
				game->hiding ? "yes" : "no");
	close_table_card(out);
}

static void add_tiles(const struct ab *ab, struct buffer *out)
{
	static const int SHOWN[] = { METRIC_ADJUSTED, METRIC_GOAL_DIFFERENCE, METRIC_WIN_RATE };

	buffer_puts(out, "<div class=\"tiles\">\n");
	for (int i = 0; i < COUNT_OF(SHOWN); i++) {
		struct ab_cells cells = ab_words_cells(&ab->metrics.items[SHOWN[i]]);

		if (ab_is_compared(&ab->metrics.items[SHOWN[i]]))
			html_printf(out, "<div class=\"card\"><b>%s → %s</b>%s</div>\n",
				cells.means[GROUP_A], cells.means[GROUP_B], cells.title);
	}
	buffer_puts(out, "</div>\n");
}

static void add_verdict(const struct ab_account *account, struct buffer *out)
{
	struct buffer words = { 0 };
	char *rest;

	ab_words_verdict(account, &words);
	html_printf(out, "<div class=\"card wide%s\">\n",
		account->ab->outcome == AB_FAILED ? " alert" : "");
	for (char *line = words.text; line && (line = strtok_r(line, "\n", &rest)); line = rest)
		html_printf(out, "<p>%s</p>\n", line);
	buffer_puts(out, "</div>\n");
	free(words.text);
}

bool ab_page_write(const struct ab_account *account, const struct folder *folder,
	const char *forest, struct error *lacking, struct error *err)
{
	const struct runs *runs = &account->ab->runs;
	struct buffer out = { 0 };

	html_begin(ab_words_headline(account), NULL, &out);
	html_printf(&out, "<header><h1>%s</h1>\n<p>Intervals are at %g%%.</p></header>\n<main>\n",
		ab_words_headline(account), 100 * (1 - account->ab->alpha));
	add_tiles(account->ab, &out);
	buffer_puts(&out, "<section>\n");
	add_verdict(account, &out);
	add_changes(account, folder, lacking, &out);
	if (account->follow_ups.list.count)
		add_follow_ups(&account->follow_ups, &out);
	if (account->parts.count > 1)
		add_parts(account, &out);
	if (runs->games.count > runs->compared[GROUP_A] + runs->compared[GROUP_B])
		add_left_out(runs, &out);
	add_lines(account, forest, &out);
	buffer_puts(&out, "</section>\n</main>\n");
	html_end(&out);
	bool written = folder_write(folder, "ab.html", out.text, err);

	free(out.text);
	return written;
}
