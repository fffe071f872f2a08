#include "report/page/viewer.h"

#include <string.h>

#include "base/embedded.h"
#include "base/file.h"
#include "base/number.h"
#include "report/page/cue.h"
#include "report/page/match_page.h"
#include "report/page/pitch_map.h"
#include "report/page/selection.h"
#include "store/index.h"
#include "words/row_words.h"

/* Frames; a shorter flight is over before it can be looked at. */
enum { SHORTEST_FLIGHT = 3 };

enum { LARGEST_TRACKS = 256 << 20 };

static bool is_seen_event(const struct rows *rows, int row)
{
	const char *event = rows_text(rows, row, "event");

	return strcmp(event, "box_entry") != 0 && strcmp(event, "restart") != 0;
}

static bool is_long_flight(const struct rows *rows, int row)
{
	return rows_int(rows, row, "steps") >= SHORTEST_FLIGHT;
}

static bool names_a_player(const struct rows *rows, int row)
{
	return rows_slot(rows, row, "unum") != NOBODY;
}

static const struct viewer_table {
	const char *name;
	const char *columns; /* that the scripts read, with spaces between */
	bool (*is_listed)(const struct rows *rows, int row); /* NULL for all */
	/* Gives the further columns did_words and best_words. */
	struct wording (*word)(const struct rows *rows, int row);
} TABLES[] = {
	{ "events",
		"frame cycle side unum event outcome x y end_x end_y steps other_side other_unum "
		"receiver target_x target_y through cross p_complete assist xg offence score",
		.is_listed = is_seen_event },
	{ "onetwos",
		"frame cycle side status passer wall passer_x passer_y wall_x wall_y return_x "
		"return_y end_frame reason did p_success unused return_delay "
		"taken_out_unums wall_in_view run_wait followed return_on return_on_frame "
		"return_on_p",
		.word = wording_of_onetwo },
	{ "decisions",
		"frame cycle side unum x y did did_p best best_unum "
		"best_x best_y best_p wall_x wall_y regret seen fault",
		wording_has_fault, wording_of_decision },
	{ "chains",
		.columns = "frame cycle side last_frame start end passes max_threat players x y" },
	{ "set_pieces",
		.columns = "frame cycle side unum kind delivery outcome receiver x y end_x end_y" },
	{ "flights", "frame steps pred_side pred_unum pred_x pred_y", .is_listed = is_long_flight },
	{ "attacks",
		.columns = "frame cycle side type outcome first_frame end_frame peak_threat x y" },
	{ "lapses", .columns = "frame cycle side opponent lapse cycles planned_marker x y" },
	{ "lost_runners", "frame cycle side unum runner wall x y", .is_listed = names_a_player },
	{ "fatigue", .columns = "frame cycle side unum cause cycles" },
	{ "episodes",
		.columns = "frame last_frame cycle episode steps attacking outcome side unum" },
	{ "trends", .columns = "frame left_threat right_threat" },
};

void viewer_write_cards(struct buffer *out)
{
	const char *cards = embedded_find("src/report/page/assets/viewer.html")->text;
	const char *pitch_end = strstr(cards, "</svg>");

	buffer_append(out, cards, (size_t)(pitch_end - cards));
	pitch_map_grass(out);
	pitch_map_lines(out);
	buffer_puts(out, pitch_end);
}

static bool is_within(const struct frame_span *spans, int count, int frame)
{
	for (int i = 0; i < count; i++)
		if (frame >= spans[i].first && frame <= spans[i].last)
			return true;
	return false;
}

/* Goes on with the line that has just been ended. */
static void add_cells(const char *first, const char *second, struct buffer *out)
{
	out->size--;
	buffer_puts(out, ",");
	selection_write_cell(first, ',', out);
	selection_write_cell(second, '\n', out);
}

static void write_table(const struct viewer_table *table, const struct rows *rows,
	const struct frame_span *spans, int count, struct buffer *out)
{
	buffer_printf(out, "%s: `", table->name);
	struct selection selection = selection_begin(rows, table->columns, out);

	if (table->word)
		add_cells("did_words", "best_words", out);
	for (int row = 0; row < rows->count; row++) {
		if ((spans && !is_within(spans, count, rows_int(rows, row, "frame"))) ||
			(table->is_listed && !table->is_listed(rows, row)))
			continue;
		selection_write(&selection, row, out);
		if (table->word) {
			struct wording wording = table->word(rows, row);

			add_cells(wording.did.text, wording.better.text, out);
		}
	}
	buffer_puts(out, "`,\n");
	selection_free(&selection);
}

void viewer_write_rows(const struct viewer_source *source, const struct frame_span *spans,
	int count, struct buffer *out)
{
	buffer_puts(out, "var ROWS = {about: '");
	cue_write_key("match", source->match, out);
	cue_write_key("l", source->teams[SIDE_LEFT], out);
	cue_write_key("r", source->teams[SIDE_RIGHT], out);
	buffer_puts(out, "', tables: {\n");
	for (const struct viewer_table *table = TABLES; table < TABLES + COUNT_OF(TABLES); table++)
		write_table(table, source->get(source->context, table->name), spans, count, out);
	buffer_puts(out, "}};\n");
}

static const struct rows *rows_of_walk(void *walk, const char *table)
{
	return walk_rows(walk, table);
}

static void write_rows_of_walk(
	struct walk *walk, const struct frame_span *spans, int count, struct buffer *out)
{
	const struct rows *matches = &walk->matches;
	struct viewer_source source = { rows_text(matches, walk->match, "match"),
		{ match_page_team(matches, walk->match, SIDE_LEFT),
			match_page_team(matches, walk->match, SIDE_RIGHT) },
		rows_of_walk, walk };

	viewer_write_rows(&source, spans, count, out);
}

/* A folder of the first release has no tracks files, only clips of its goals and one-twos. */
static void write_old_tracks(struct walk *walk, struct buffer *out)
{
	struct buffer tracks = { 0 };

	if (!import_has(&walk->database->import, "clips", NULL))
		return;
	const struct rows *clips = walk_rows(walk, "clips");

	for (int row = 0; row < clips->count; row++)
		tracks_add_clip(rows_int(clips, row, "first_frame"), rows_side(clips, row),
			rows_text(clips, row, "track"), &tracks);
	buffer_puts(out, tracks.size ? tracks.text : "");
	free(tracks.text);
}

static char *tracks_path(const struct walk *walk)
{
	return store_tracks_path(
		walk->database->import.folder, rows_text(&walk->matches, walk->match, "match"));
}

void viewer_write_match(struct walk *walk, struct buffer *out)
{
	char *path = tracks_path(walk);

	write_rows_of_walk(walk, NULL, 0, out);
	if (file_exists(path))
		buffer_printf(out, "ROWS.tracks = '..%s';\n",
			path + strlen(walk->database->import.folder));
	else
		write_old_tracks(walk, out);
	free(path);
}

void viewer_write_parts(
	struct walk *walk, const struct frame_span *spans, int count, struct buffer *out)
{
	char *path = tracks_path(walk);
	struct buffer tracks = { 0 };

	write_rows_of_walk(walk, spans, count, out);
	if (file_exists(path))
		file_read(path, LARGEST_TRACKS, &tracks, &walk->failure);
	else
		write_old_tracks(walk, &tracks);
	memset(buffer_extend(&tracks, NUMBER_PADDING), 0, NUMBER_PADDING);
	tracks_cut(tracks.text, spans, count, out);
	free(tracks.text);
	free(path);
}
