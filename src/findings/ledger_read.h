/* Filling a ledger from a result folder. Each table is read once, and may be in any order. */
#ifndef ONETWO_FINDINGS_LEDGER_READ_H
#define ONETWO_FINDINGS_LEDGER_READ_H

#include "base/error.h"
#include "findings/ledger.h"

/* With a `team`, the others' games stay empty. Call ledger_free either way. */
bool ledger_read(const char *folder, const char *team, struct ledger *ledger, struct error *err);

#endif
