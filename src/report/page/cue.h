/* A moment that is to be shown, and its address. docs/report.md lists the keys. */
#ifndef ONETWO_REPORT_PAGE_CUE_H
#define ONETWO_REPORT_PAGE_CUE_H

#include "base/buffer.h"
#include "behaviour/measures.h"
#include "game/pitch.h"

/* One moment to show. Only the match, the frame and the side must be given. */
struct cue {
	const char *folder; /* its result folder; only playlist_write needs it */
	const char *match;
	/*
	 * An event of events.csv, or onetwo, decision, chain, set_piece, attack, lapse or episode.
	 * If the match has such a row at this frame and side, the viewer tells and draws it by
	 * itself, after the caption. NULL takes whichever row is there; "frame" takes none.
	 */
	const char *kind;
	int frame;                   /* where it happens */
	int first_frame, last_frame; /* 0 leaves the lead-in, or the end, to the viewer */
	int cycle;                   /* of `frame`; only links and lists of the report need it */
	enum side side;              /* whose moment it is, or SIDE_NONE */
	int unum, mate, rival;       /* shirt numbers to ring: two of that side, one of the other */
	const char *caption;         /* plain text: why it is shown */
	struct vec from, to;         /* an arrow, in the log's coordinates, unless they are equal */
	enum sketch sketch;          /* what is drawn for `unum` */
	/* The rest is for playlists alone. */
	bool is_turned; /* it is shown as if the teams had had the other ends */
	bool is_beside; /* it is shown beside the cue before it; then every second cue must be */
};

/* Append "moment=pass-431-l&mark=7&say=...". It is not yet escaped for HTML. */
void cue_write_address(const struct cue *cue, struct buffer *out);

/* Append "&KEY=TEXT", escaped for an address. */
void cue_write_key(const char *key, const char *text, struct buffer *out);

/* The same for a number, unless it is 0 or less. */
void cue_write_number(const char *key, int number, struct buffer *out);

#endif
