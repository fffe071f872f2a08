/* Sorting the games of two runs into those that are alike. */
#ifndef ONETWO_EVIDENCE_STRATA_H
#define ONETWO_EVIDENCE_STRATA_H

#include "base/span.h"
#include "evidence/run_game.h"

/*
 * Give a stratum, from 1, to each game that is not yet set aside, and set aside those that have no
 * like in the other run. Fails if the runs have no server settings in common.
 */
bool strata_assign(struct runs *runs, struct error *err);

/* Whether the user has said that this setting is what he is testing. */
bool strata_is_tested(const struct runs *runs, struct span name);

#endif
