/*
 * A log's rules of play, as options for rcssserver. Other options of the server start programs and
 * name files, so no text of a log is passed on: only numbers, under names that are listed here.
 */
#ifndef ONETWO_DRILL_RULES_H
#define ONETWO_DRILL_RULES_H

#include "game/match.h"
#include "server/server.h"

/* Appends. */
void rules_of_match(const struct match *match, struct server_options *options);

#endif
