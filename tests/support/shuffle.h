/* Counting a team's findings, also with the teams' names shuffled. */
#ifndef ONETWO_SUPPORT_SHUFFLE_H
#define ONETWO_SUPPORT_SHUFFLE_H

#include "findings/ledger.h"

int shuffle_count_findings(const struct ledger *ledger, int team);

/* In each round a seeded coin exchanges the two names of each game, or does not. */
double shuffle_mean_findings(const struct ledger *ledger, int team, int rounds);

#endif
