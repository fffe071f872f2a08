#include "report/team_map.h"

/* The cells' edges fall on those of the thirds, and within 0.3 m of the penalty area's sides. */
enum { COLUMNS = 6, ROWS = 5, LEAST_SLIPS = 20 };

static const double WIDTH = 2 * PITCH_HALF_LENGTH / COLUMNS, HEIGHT = 2 * PITCH_HALF_WIDTH / ROWS;
static const double DEEPEST_SHADE = 0.75; /* that dark figures stay legible on */

static int cell_of(double from_edge, double size, int cells)
{
	return (int)fmin(fmax(from_edge / size, 0), cells - 1);
}

static int count_slips(
	const struct scope *scope, enum topic topic, enum party party, int counts[ROWS][COLUMNS])
{
	int total = 0;

	ARRAY_EACH (game, &scope->games)
		ARRAY_EACH (slip, &game->books[party]->slips) {
			struct vec place = vec_scale(slip->place, party == US ? 1 : -1);

			if (slip->occasion.topic != topic || isnan(place.x + place.y))
				continue;
			counts[cell_of(place.y + PITCH_HALF_WIDTH, HEIGHT, ROWS)]
			      [cell_of(place.x + PITCH_HALF_LENGTH, WIDTH, COLUMNS)]++;
			total++;
		}
	return total;
}

static void draw_lines(struct buffer *out)
{
	buffer_printf(out, "<path d=\"M%g %gH%gV%gH%gzM0 %gV%g\"/><circle r=\"9.15\"/>",
		-PITCH_HALF_LENGTH, -PITCH_HALF_WIDTH, PITCH_HALF_LENGTH, PITCH_HALF_WIDTH,
		-PITCH_HALF_LENGTH, -PITCH_HALF_WIDTH, PITCH_HALF_WIDTH);
	for (int end = -1; end <= 1; end += 2)
		buffer_printf(out, "<path d=\"M%g %gH%gV%gH%gm0 %gh%dv%gh%d\"/>",
			end * PITCH_HALF_LENGTH, -PITCH_BOX_HALF_WIDTH, end * PITCH_BOX_X,
			PITCH_BOX_HALF_WIDTH, end * PITCH_HALF_LENGTH,
			PITCH_GOAL_HALF_WIDTH - PITCH_BOX_HALF_WIDTH, end,
			-2 * PITCH_GOAL_HALF_WIDTH, -end);
}

void team_map_write(struct page *page, const struct scope *scope, enum topic topic,
	enum party party, const char *title, const char *note)
{
	int counts[ROWS][COLUMNS] = { 0 }, most = 0;
	struct buffer *out = &page->body, figures = { 0 };

	if (count_slips(scope, topic, party, counts) < LEAST_SLIPS)
		return;
	for (int row = 0; row < ROWS; row++)
		for (int column = 0; column < COLUMNS; column++)
			most = counts[row][column] > most ? counts[row][column] : most;
	html_printf(out,
		"<figure class=\"card map %s\"><h3>%s</h3><p class=\"note\">%s We attack to the "
		"right.</p><svg viewBox=\"-54 -35 108 70\" role=\"img\" aria-label=\"%s\">\n",
		party == US ? "bad" : "good", title, note, title);
	for (int row = 0; row < ROWS; row++)
		for (int column = 0; column < COLUMNS; column++) {
			double x = column * WIDTH - PITCH_HALF_LENGTH;
			double y = row * HEIGHT - PITCH_HALF_WIDTH;

			if (!counts[row][column])
				continue;
			buffer_printf(out,
				"<rect x=\"%g\" y=\"%g\" width=\"%g\" height=\"%g\" "
				"opacity=\"%.2f\"/>",
				x, y, WIDTH, HEIGHT, DEEPEST_SHADE * counts[row][column] / most);
			buffer_printf(&figures, "<text x=\"%g\" y=\"%g\">%d</text>", x + WIDTH / 2,
				y + HEIGHT / 2, counts[row][column]);
		}
	draw_lines(out);
	buffer_printf(out, "%s</svg></figure>\n", figures.text);
	free(figures.text);
}
