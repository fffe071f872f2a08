/* Links from a team's pages to the moments that bear a statement out. */
#ifndef ONETWO_REPORT_TEAM_LINKS_H
#define ONETWO_REPORT_TEAM_LINKS_H

#include "report/page/page.h"
#include "verdicts/sightings.h"

/* A page about a scope's team. A cell's `page` may be taken for it. */
struct team_page {
	struct page page;
	const struct scope *scope;
	enum party reader; /* who attacks to the right, on every map and in every playlist */
};

/* A link that plays them all. A terse one says only how many there are. */
void team_links_playlist(
	struct team_page *team, const char *title, const struct sightings *moments, bool is_terse);

/* A paragraph with that link, and one to each of the first few moments. */
void team_links_write(struct team_page *team, const char *title, const struct sightings *moments);

#endif
