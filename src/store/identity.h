/*
 * The one identity of a game, and the one rule for which copy of it is best. Two logs are copies
 * of a game if they show the same play, whatever their names, packing or formats. A log that was
 * cut or damaged is a copy of the longer one that begins as it does.
 */
#ifndef ONETWO_STORE_IDENTITY_H
#define ONETWO_STORE_IDENTITY_H

#include "game/match.h"
#include "store/rows.h"

enum { IDENTITY_MOST_MARKS = 32 }; /* enough for the longest log */

/* A zeroed one is that of no game. Result folders store the digests, so they must never change. */
struct identity {
	uint64_t game;  /* the teams and the play, at the precision that every format has */
	uint64_t exact; /* the format, the teams and every position as logged */
	/* The play up to frame 8, 12, 16, 24, 32 and so on, as far as the log is undamaged. */
	uint32_t marks[IDENTITY_MOST_MARKS];
	int mark_count;
	bool is_complete; /* false for a match of release 1.2, which stored only `exact` */

	int format; /* 1 to 6, or 7 for JSON */
	int frames;
	bool is_partial, has_commands;
	bool is_cut; /* it ends before the game did, or damage has taken frames from it */
};

struct identity identity_of(const struct match *match);
/* Just that one of its digests. */
uint64_t identity_exact(const struct match *match);

/* As the cells game_id and fingerprint of matches.csv, and back from a row of that table. */
void identity_write(
	const struct identity *identity, struct buffer *game_id, struct buffer *fingerprint);
struct identity identity_read(const struct rows *matches, int row);

/*
 * For each, the place of one copy of its game: the same for all of them. The caller frees the list.
 */
int *identity_group(const struct identity *identities, int count);

/* Negative if `a` holds more of their game than `b`, and 0 if they hold the same. */
int identity_compare_worth(const struct identity *a, const struct identity *b);
/* Between two that hold the same, negative if the one named `a` is to stay. */
int identity_compare_names(const char *a, const char *b);

#endif
