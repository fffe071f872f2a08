/* Moments from any games, which the viewer plays one after another. */
#ifndef ONETWO_REPORT_PAGE_PLAYLIST_H
#define ONETWO_REPORT_PAGE_PLAYLIST_H

#include "base/error.h"
#include "report/page/cue.h"

/* A list holds no more. A page that carries them is 15 MB, and they take three hours to watch. */
enum { PLAYLIST_MOST_CUES = 2000 };

/* Only the title and the cues must be given. */
struct playlist {
	const char *title, *note;
	const char *back, *back_name; /* the address of the page that it came from, and its name */
	const struct cue *cues;
	int count;
};

/*
 * A page that needs no other file, so it may lie anywhere. The folders need no report. Fails on a
 * match that its folder lacks, and on too many cues.
 */
bool playlist_write(const char *path, const struct playlist *playlist, struct error *err);

/*
 * Append the list as a text of JavaScript. `games` has the place of each cue's game in the page's
 * array GAMES.
 */
void playlist_write_text(const struct playlist *playlist, const int *games, struct buffer *out);

/* The page of the report that plays any list of the other pages. See link_playlist. */
#define PLAYLIST_PAGE "moments.play.html"
bool playlist_write_blank(const char *report_folder, struct error *err);

#endif
