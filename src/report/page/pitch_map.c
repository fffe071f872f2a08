#include "report/page/pitch_map.h"

#include <stdlib.h>

#include "report/page/html.h"

static const double DEEPEST_OPACITY = 0.75; /* on which dark text is still legible */
static const struct vec CELL = { 2 * PITCH_HALF_LENGTH / MAP_COLUMNS,
	2 * PITCH_HALF_WIDTH / MAP_ROWS };

/* Metres. */
static const double CIRCLE = 9.15, GOAL_AREA_X = 47, GOAL_AREA_HALF_WIDTH = 9.16, NET_DEPTH = 3,
		    ARC_HALF_WIDTH = 7.31;

static void draw_box(
	const char *style, double from_x, double to_x, double half_width, struct buffer *out)
{
	buffer_printf(out, "<path class=\"%s\" d=\"M%g %gH%gV%gH%gz\"/>", style, from_x,
		-half_width, to_x, half_width, from_x);
}

void pitch_map_grass(struct buffer *out)
{
	draw_box("grass", -PITCH_HALF_LENGTH, PITCH_HALF_LENGTH, PITCH_HALF_WIDTH, out);
}

void pitch_map_lines(struct buffer *out)
{
	buffer_printf(out, "<circle class=\"chalk\" r=\"%g\"/>", CIRCLE);
	for (int turn = 0; turn <= 180; turn += 180) {
		buffer_printf(out, "<g transform=\"rotate(%d)\">", turn);
		draw_box("chalk", 0, PITCH_HALF_LENGTH, PITCH_HALF_WIDTH, out);
		draw_box("chalk", PITCH_BOX_X, PITCH_HALF_LENGTH, PITCH_BOX_HALF_WIDTH, out);
		draw_box("chalk", GOAL_AREA_X, PITCH_HALF_LENGTH, GOAL_AREA_HALF_WIDTH, out);
		draw_box("net", PITCH_HALF_LENGTH, PITCH_HALF_LENGTH + NET_DEPTH,
			PITCH_GOAL_HALF_WIDTH, out);
		buffer_printf(out, "<path class=\"chalk\" d=\"M%g %gA%g %g 0 0 0 %g %g\"/></g>",
			PITCH_BOX_X, -ARC_HALF_WIDTH, CIRCLE, CIRCLE, PITCH_BOX_X, ARC_HALF_WIDTH);
	}
}

static int cell_of(double from_edge, double size, int cells)
{
	return (int)clamp(from_edge / size, 0, cells - 1);
}

bool pitch_map_add(struct pitch_map *map, struct vec place, double amount)
{
	if (!vec_is_finite(place))
		return false;
	map->cells[cell_of(place.y + PITCH_HALF_WIDTH, CELL.y, MAP_ROWS)]
		  [cell_of(place.x + PITCH_HALF_LENGTH, CELL.x, MAP_COLUMNS)] += amount;
	return true;
}

void pitch_map_write(const struct pitch_map *map, struct buffer *out)
{
	struct buffer figures = { 0 };
	double most = 0;

	html_printf(out,
		"<figure class=\"card map %s\"><h3>%s</h3><p class=\"note\">%s</p>"
		"<svg class=\"ground\" viewBox=\"-57 -36 114 72\" role=\"img\" "
		"aria-label=\"%s\">\n",
		map->colour, map->title, map->note, map->title);
	pitch_map_grass(out);
	for (int i = 0; i < MAP_ROWS * MAP_COLUMNS; i++)
		most = fmax(most, map->cells[i / MAP_COLUMNS][i % MAP_COLUMNS]);
	for (int row = 0; row < MAP_ROWS; row++)
		for (int column = 0; column < MAP_COLUMNS; column++) {
			double amount = map->cells[row][column];
			struct vec corner = { column * CELL.x - PITCH_HALF_LENGTH,
				row * CELL.y - PITCH_HALF_WIDTH };

			if (!(amount > 0))
				continue;
			buffer_printf(out,
				"<rect x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\" "
				"opacity=\"%.2f\"/>",
				corner.x, corner.y, CELL.x, CELL.y,
				DEEPEST_OPACITY * amount / most);
			buffer_printf(&figures, "<text x=\"%g\" y=\"%g\">%.*f</text>",
				corner.x + CELL.x / 2, corner.y + CELL.y / 2, map->decimals,
				amount);
		}
	pitch_map_lines(out);
	buffer_printf(out, "%s</svg></figure>\n", figures.size ? figures.text : "");
	free(figures.text);
}
