/* The sections of a match's page, in their order. */
#ifndef ONETWO_REPORT_SECTIONS_H
#define ONETWO_REPORT_SECTIONS_H

#include "report/page/page_table.h"

/* The page of the walk's match, for the folder `report`. Without a queue it has no plots. */
void sections_write_page(
	struct walk *walk, struct plot_queue *plots, const char *plot_folder, struct buffer *out);

void sections_add_overview(struct page *page);
/* Within the overview: the shoot-out, cards and disconnects. */
void sections_add_incidents(struct page *page);
void sections_add_choices(struct page *page);
void sections_add_attack(struct page *page);
void sections_add_passing(struct page *page);
void sections_add_heat_maps(struct page *page);
void sections_add_formation(struct page *page);
void sections_add_defence(struct page *page);
void sections_add_stamina(struct page *page);
void sections_add_players(struct page *page);

#endif
