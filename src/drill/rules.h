/*
 * A log's rules of play, as options for rcssserver. Other options of the server start programs and
 * name files, so no text of a log is passed on: only numbers, under names that are listed here.
 */
#ifndef ONETWO_DRILL_RULES_H
#define ONETWO_DRILL_RULES_H

#include "game/match.h"
#include "server/arguments.h"

/* Appends. With `turned`, they are for a pitch on which the teams have changed ends. */
void rules_of_match(const struct match *match, bool turned, struct arguments *options);

/* Whether such rules exist. The server cannot slow the other wing than the top one. */
bool rules_can_turn(const struct match *match);

/* Whether they are the same as the log's own. */
bool rules_are_symmetric(const struct match *match);

#endif
