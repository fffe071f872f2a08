/*
 * Which games of two runs may be compared, and with which. Every other game is set aside with its
 * reason, and with what it could hide.
 */
#ifndef ONETWO_EVIDENCE_RUNS_H
#define ONETWO_EVIDENCE_RUNS_H

#include "evidence/run_game.h"

/* Fails if a folder lacks the team, or settings or models differ. Call runs_close either way. */
bool runs_open(struct runs *runs, struct error *err);
void runs_close(struct runs *runs);

/*
 * Whether more games like these would not help: the settings, the models or all opponents differ.
 */
bool runs_are_apart(const struct runs *runs);

/* Fails, with the reason, if no games are compared. */
bool runs_check(const struct runs *runs, struct error *err);

#endif
