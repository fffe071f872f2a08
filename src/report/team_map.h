/* A pitch that counts slips cell by cell, as inline SVG. */
#ifndef ONETWO_REPORT_TEAM_MAP_H
#define ONETWO_REPORT_TEAM_MAP_H

#include "evidence/scope.h"
#include "report/page/page.h"

/* Of one party's slips, with the `reader` attacking to the right. A map of too few slips is left
 * out. */
void team_map_write(struct page *page, const struct scope *scope, enum topic topic,
	enum party party, enum party reader, const char *title, const char *note);

#endif
