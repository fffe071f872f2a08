/*
 * The viewer gets two arrays. GAMES has each game's scripts, or else the name of its page.
 * PLAYLISTS has texts such as "title=..&say=..;game=0&moment=..;game=1&moment=..": a head, and then
 * an address for each cue. A cue without a caption has that of the head.
 */
#include "report/page/playlist.h"

#include <string.h>

#include "analysis/tables.h"
#include "base/file.h"
#include "base/memory.h"
#include "report/page/assets.h"
#include "report/page/html.h"
#include "report/page/viewer.h"

/* Frames that are kept around a cue: the viewer's longest lead-in, and its usual end. */
enum { LEAD = 80, TAIL = 70 };
enum { LARGEST_PAGE = 100 << 20 };

/* A cue, in the order in which its game is read. */
struct stop {
	int match; /* its row in matches.csv */
	int place; /* in the playlist */
	struct frame_span span;
};

/* The games that a page carries. */
struct cargo {
	const struct playlist *playlist;
	int *games; /* for each cue, the place of its game; -1 until that is written */
	int game_count;
	struct buffer scripts;
};

static void write_given(const char *key, const char *text, struct buffer *out)
{
	if (text)
		cue_write_key(key, text, out);
}

/* The first cue's caption, unless some cue has none. */
static const char *usual_caption(const struct playlist *playlist)
{
	for (int i = 0; i < playlist->count; i++)
		if (!playlist->cues[i].caption || !*playlist->cues[i].caption)
			return NULL;
	return playlist->count ? playlist->cues->caption : NULL;
}

void playlist_write_text(const struct playlist *playlist, const int *games, struct buffer *out)
{
	const char *usual = usual_caption(playlist);

	buffer_puts(out, "'");
	write_given("title", playlist->title, out);
	write_given("note", playlist->note, out);
	write_given("back", playlist->back, out);
	write_given("from", playlist->back_name, out);
	write_given("say", usual, out);
	for (int i = 0; i < playlist->count; i++) {
		struct cue cue = playlist->cues[i];

		if (usual && strcmp(cue.caption, usual) == 0)
			cue.caption = NULL;
		buffer_puts(out, ";game=");
		buffer_number(out, games[i], 0);
		buffer_puts(out, "&");
		cue_write_address(&cue, out);
		cue_write_number("cycle", cue.cycle, out);
		cue_write_number("turn", cue.is_turned, out);
		cue_write_number("beside", cue.is_beside, out);
	}
	buffer_puts(out, "'");
}

static int by_match_and_time(const void *first, const void *second)
{
	const struct stop *a = first, *b = second;

	return a->match != b->match
		? a->match - b->match
		: (a->span.first > b->span.first) - (a->span.first < b->span.first);
}

static struct frame_span span_of_cue(const struct cue *cue)
{
	double first =
		fmin((double)cue->frame - LEAD, cue->first_frame > 0 ? cue->first_frame : HUGE_VAL);

	return (struct frame_span){ (int)fmax(0, first),
		(int)fmin(fmax(cue->frame, cue->last_frame) + TAIL, 1e9) };
}

/* The stops are all of one match. */
static bool write_game(struct walk *walk, const struct stop *stops, int count, struct cargo *cargo,
	struct error *err)
{
	struct frame_span *spans = MEMORY_NEW(struct frame_span, count), *last = spans;
	struct buffer *out = &cargo->scripts;

	walk->match = stops->match;
	*last = stops->span;
	for (const struct stop *stop = stops; stop < stops + count; stop++) {
		if (stop->span.first > last->last + 1)
			*++last = stop->span;
		else if (stop->span.last > last->last)
			last->last = stop->span.last;
		cargo->games[stop->place] = cargo->game_count;
	}
	cargo->game_count++;
	buffer_puts(out, "<script>\n");
	viewer_write_parts(walk, spans, (int)(last - spans) + 1, out);
	buffer_puts(out, "GAMES.push({ROWS, TRACKS});\n</script>\n");
	free(spans);
	return out->size <= LARGEST_PAGE ||
		error_set(err, "the playlist would be over %d MB: ask for fewer or shorter moments",
			LARGEST_PAGE >> 20);
}

/* Takes all the cues that are in this folder. */
static bool write_folder(const char *folder, struct cargo *cargo, struct error *err)
{
	const struct playlist *playlist = cargo->playlist;
	struct stop *stops = MEMORY_NEW(struct stop, playlist->count);
	struct walk walk;
	bool ok = walk_open(folder, tables_at, &walk, err);
	int count = 0;

	for (int place = 0; ok && place < playlist->count; place++) {
		const struct cue *cue = &playlist->cues[place];

		if (strcmp(cue->folder, folder) != 0)
			continue;
		stops[count] = (struct stop){ import_find(&walk.database->import, cue->match),
			place, span_of_cue(cue) };
		if (stops[count++].match < 0)
			ok = error_set(err, "%s has no match '%s'", folder, cue->match);
	}
	qsort(stops, (size_t)count, sizeof *stops, by_match_and_time);
	for (int start = 0, end = 0; ok && start < count; start = end) {
		while (end < count && stops[end].match == stops[start].match)
			end++;
		ok = write_game(&walk, stops + start, end - start, cargo, err);
	}
	free(stops);
	return walk_close(&walk, err) && ok;
}

static void write_body(const char *title, struct buffer *out)
{
	html_printf(out,
		"<header class=\"playlist\"><p><a id=\"way-back\" hidden></a></p>"
		"<h1 id=\"title\">%s</h1><p id=\"note\"></p></header>\n"
		"<main><section id=\"watch\" class=\"playlist\">\n",
		title);
	viewer_write_cards(out);
	buffer_puts(out, "</section></main>\n");
}

static bool write_page(const char *path, const struct cargo *cargo, struct error *err)
{
	struct buffer html = { 0 };

	html_begin(cargo->playlist->title, NULL, &html);
	assets_inline("viewer.css", &html);
	write_body(cargo->playlist->title, &html);
	buffer_puts(&html, "<script>var GAMES = [], PLAYLISTS = [");
	playlist_write_text(cargo->playlist, cargo->games, &html);
	buffer_puts(&html, "];</script>\n");
	buffer_puts(&html, cargo->game_count ? cargo->scripts.text : "");
	assets_inline("viewer.js", &html);
	html_end(&html);
	bool ok = file_write(path, html.text, html.size, err);

	free(html.text);
	return ok;
}

bool playlist_write(const char *path, const struct playlist *playlist, struct error *err)
{
	if (playlist->count > PLAYLIST_MOST_CUES)
		return error_set(
			err, "%s: a playlist holds at most %d moments", path, PLAYLIST_MOST_CUES);
	struct cargo cargo = { playlist, .games = MEMORY_NEW(int, playlist->count) };
	bool ok = true;

	for (int i = 0; i < playlist->count; i++)
		cargo.games[i] = -1;
	for (int i = 0; ok && i < playlist->count; i++)
		ok = cargo.games[i] >= 0 || write_folder(playlist->cues[i].folder, &cargo, err);
	ok = ok && write_page(path, &cargo, err);
	free(cargo.games);
	free(cargo.scripts.text);
	return ok;
}

bool playlist_write_blank(const char *report_folder, struct error *err)
{
	char *path = memory_format("%s/%s", report_folder, PLAYLIST_PAGE);
	struct buffer html = { 0 };

	html_begin("Playlist · onetwo", "", &html);
	buffer_puts(&html, "<link rel=\"stylesheet\" href=\"viewer.css\">\n");
	write_body("Playlist", &html);
	buffer_puts(&html, "<script defer src=\"viewer.js\"></script>\n");
	html_end(&html);
	bool ok = file_write(path, html.text, html.size, err);

	free(html.text);
	free(path);
	return ok;
}
