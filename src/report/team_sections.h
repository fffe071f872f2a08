/* The sections of a team's page, and of the page for someone who must play it. */
#ifndef ONETWO_REPORT_TEAM_SECTIONS_H
#define ONETWO_REPORT_TEAM_SECTIONS_H

#include "behaviour/standards.h"
#include "evidence/scope.h"
#include "report/page/page.h"

void team_sections_write(
	struct page *page, const struct scope *scope, const struct standards *standards);
void scout_sections_write(struct page *page, const struct scope *scope);

#endif
