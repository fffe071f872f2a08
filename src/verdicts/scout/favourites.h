/* The few ways in which most of some moments go, if that is beyond chance. */
#ifndef ONETWO_VERDICTS_SCOUT_FAVOURITES_H
#define ONETWO_VERDICTS_SCOUT_FAVOURITES_H

#include "verdicts/sightings.h"

/* A key has room for three shirt numbers. */
enum { KEY_BASE = TEAM_PLAYERS + 1, KEYS = KEY_BASE * KEY_BASE * KEY_BASE, MOST_FAVOURITES = 3 };

struct favourites {
	int (*key_of)(const struct play *play); /* below KEYS; 0 for no way that can be named */
	int most;                               /* keys to take */
	int run; /* if set, `most` is 1, and the keys are each run of so many players in its move */
	double floor; /* that their share must surely reach */
	/* The results. */
	int count, keys[MOST_FAVOURITES], times[MOST_FAVOURITES];
	int hits, of;
};

/* If it finds some, `moments` is narrowed to theirs. */
bool favourites_find(struct favourites *favourites, struct sightings *moments);

/* For keys of shirt numbers, append "from 9 to 7 (10) or from 10 to 8 (9)", or "No. 11". */
void favourites_write(const struct favourites *favourites, const char *joint, struct buffer *out);

/*
 * 1 if a share is above its reference game after game, -1 if below, else 0. `seen` has the two for
 * each game of the scope. Plays come in runs, so their number alone would say too much.
 */
int favourites_lean(const struct scope *scope, const struct observation *seen);

/* Whether the true share is at least `floor`, by the lower end of Wilson's interval. */
bool favourites_share_reaches(int hits, int of, double floor);

#endif
