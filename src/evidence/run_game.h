/* Two runs, and what has been decided about each of their games. */
#ifndef ONETWO_EVIDENCE_RUN_GAME_H
#define ONETWO_EVIDENCE_RUN_GAME_H

#include "evidence/ledger.h"

/* What a game of B that is set aside could be hiding. */
enum hiding {
	HIDES_NOTHING,
	HIDES_ITS_SCORE, /* our players broke down in it, and it was played to the end */
	HIDES_ANYTHING,  /* it is cut, or there is nothing to hold its score against */
};

struct run_game {
	int group, row; /* the latter in its group's ledger */
	enum side side; /* ours; SIDE_NONE if the team is not in it */
	int stratum;    /* games alike in opponent, side and settings, or in moment, share one */
	char *reason;   /* why it is set aside; NULL if it is compared */
	enum hiding hiding;
	bool tells_of_crashes, has_broken_down;
};

enum runs_kind {
	RUNS_OF_GAMES,
	RUNS_OF_PLAY, /* no whole games can be compared, so only their play is */
	RUNS_OF_DRILLS,
};

/* It points into itself: do not copy it. */
struct runs {
	/* For the caller to fill in. */
	const char *folders[GROUPS], *teams[GROUPS];
	bool pools;                 /* all opponents count as one */
	const char *const *testing; /* the settings, or "model", that may differ; ends in NULL */

	struct import imports[GROUPS];
	struct ledger ledgers[GROUPS];
	int team_ids[GROUPS];
	ARRAY(struct run_game) games;
	enum runs_kind kind;
	int strata, compared[GROUPS];
	bool are_unlike;     /* in settings or in model */
	bool mixes_releases; /* so that only scores mean the same in all the games */
};

static inline const struct ledger_game *runs_game(
	const struct runs *runs, const struct run_game *game)
{
	return &runs->ledgers[game->group].games.items[game->row];
}

/* What one of their matches is. */
static inline const char *runs_noun(const struct runs *runs)
{
	return runs->kind == RUNS_OF_DRILLS ? "moment" : "game";
}

/* For a game that the team played. */
static inline const char *runs_opponent(const struct runs *runs, const struct run_game *game)
{
	return admission_text(
		&runs->imports[game->group], game->row, side_other(game->side), "team");
}

#endif
