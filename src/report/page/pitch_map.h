/* The one pitch of the pages, as inline SVG, and a card that shades it. Places are in metres. */
#ifndef ONETWO_REPORT_PAGE_PITCH_MAP_H
#define ONETWO_REPORT_PAGE_PITCH_MAP_H

#include "base/buffer.h"
#include "game/pitch.h"

/* For an <svg class="ground">. */
void pitch_map_grass(struct buffer *out);
void pitch_map_lines(struct buffer *out);

/* The cells' edges fall on those of the thirds, and within 0.3 m of the penalty area's sides. */
enum { MAP_COLUMNS = 6, MAP_ROWS = 5 };

/* Amounts by their place on the pitch. */
struct pitch_map {
	const char *title, *note;
	const char *colour; /* a class of style.css, such as "l" or "bad" */
	int decimals;
	double cells[MAP_ROWS][MAP_COLUMNS];
};

/* False, and nothing is added, if the place is not known. */
bool pitch_map_add(struct pitch_map *map, struct vec place, double amount);

/* A card in which each cell has its sum, and is shaded by it. */
void pitch_map_write(const struct pitch_map *map, struct buffer *out);

#endif
