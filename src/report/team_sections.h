/* The sections of a team's page, and of the page for someone who must play it. */
#ifndef ONETWO_REPORT_TEAM_SECTIONS_H
#define ONETWO_REPORT_TEAM_SECTIONS_H

#include "behaviour/standards.h"
#include "report/team_links.h"

void team_sections_write(struct team_page *team, const struct standards *standards);
void scout_sections_write(struct team_page *team);

#endif
