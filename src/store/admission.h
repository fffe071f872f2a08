/* Which games are evidence, and for what. Every verdict, page and query asks here. */
#ifndef ONETWO_STORE_ADMISSION_H
#define ONETWO_STORE_ADMISSION_H

#include "store/import.h"

enum game_use {
	USE_WHOLE, /* a whole, regular game, which counts in every mean */
	USE_PLAY,  /* its play serves for rates and behaviour, but its score for nothing */
	USE_DRILL, /* it serves only beside a drill of the same moment */
	USE_NONE,
};

struct admission {
	enum game_use use;
	const char *reason;          /* why it is not USE_WHOLE; it lasts as long as the import */
	bool is_cut;                 /* the log does not tell how the game ended */
	bool has_broken_down[SIDES]; /* some of that side's players crashed, froze or never came */
};

/* `episodes` are the match's rows of episodes.csv. */
struct admission admission_of(const struct import *import, int match, const struct rows *episodes);

/* A column of matches.csv that each side has, such as "team" for left_team and right_team. */
const char *admission_text(
	const struct import *import, int match, enum side side, const char *name);
double admission_number(const struct import *import, int match, enum side side, const char *name);

#endif
