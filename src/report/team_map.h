/* A pitch that counts where a team's kicks, choices or defending went wrong. */
#ifndef ONETWO_REPORT_TEAM_MAP_H
#define ONETWO_REPORT_TEAM_MAP_H

#include "report/team_links.h"

/* Of one party's slips. A map of too few is left out. */
void team_map_write(struct team_page *team, enum topic topic, enum party party, const char *title,
	const char *note);

#endif
