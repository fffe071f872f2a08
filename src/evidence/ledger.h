/* The games of a result folder, and for those in use, what each side did and what went wrong. */
#ifndef ONETWO_EVIDENCE_LEDGER_H
#define ONETWO_EVIDENCE_LEDGER_H

#include "evidence/book.h"
#include "store/admission.h"

/* Its books have only their teams and goals while nobody holds it. */
struct ledger_game {
	const char *match;
	struct admission admission;
	enum side winner; /* SIDE_NONE for a draw */
	int cycles, holders;
	struct side_book sides[SIDES];
};

/* A zeroed one is empty. */
struct ledger {
	struct import *import; /* NULL if the books are filled in by hand */
	int threads;           /* that read books, as for a parallel_job; ledger_open sets one */
	ARRAY(char *) teams;
	ARRAY(struct ledger_game) games; /* in the order of matches.csv */
	struct error failure;            /* of the first table that could not be read */
};

/* List the import's matches. It must outlast the ledger. Call ledger_free either way. */
bool ledger_open(struct import *import, struct ledger *ledger, struct error *err);

/* A game's books are read when its first holder comes, and freed when the last one goes. */
void ledger_hold(struct ledger *ledger, const int *games, int count);
void ledger_release(struct ledger *ledger, int game);

/* False if some game's books could not be read. */
bool ledger_check(const struct ledger *ledger, struct error *err);

/* The side on which a team played in a game, or SIDE_NONE. */
static inline enum side ledger_side(const struct ledger_game *game, int team)
{
	return game->sides[SIDE_LEFT].team == team     ? SIDE_LEFT
		: game->sides[SIDE_RIGHT].team == team ? SIDE_RIGHT
						       : SIDE_NONE;
}

/* Or NO_TEAM. */
int ledger_find_team(const struct ledger *ledger, const char *name);
/*
 * The same for a name that the user typed; the error suggests others. `team` is NO_TEAM, or the one
 * that `name` must have played.
 */
bool ledger_ask_team(
	const struct ledger *ledger, int team, const char *name, int *found, struct error *err);
/* Adds it if it is new. NO_TEAM for an empty name. */
int ledger_add_team(struct ledger *ledger, const char *name);

void ledger_free(struct ledger *ledger);

#endif
