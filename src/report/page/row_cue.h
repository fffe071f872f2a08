/* The moment that a row of a user's query stands for. docs/query.md lists the columns. */
#ifndef ONETWO_REPORT_PAGE_ROW_CUE_H
#define ONETWO_REPORT_PAGE_ROW_CUE_H

#include "report/page/cue.h"
#include "store/import.h"

/* It points into the rows. The caller frees its caption. */
struct cue row_cue(const struct import *import, const struct rows *rows, int row);

#endif
