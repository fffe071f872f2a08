/* Heat maps of the ball and of each player. */
#include "analysis/table/display_tables.h"
#include "report/sections.h"

/* The players' sheet: small pitches, with these many cells between them. */
enum { SHEET_COLUMNS = 4, SHEET_ROWS = 3, GAP_COLUMNS = 1, GAP_ROWS = 4 };

/* In the team's view, 0 to 1. */
struct heat_map {
	double cells[HEAT_ROWS][HEAT_COLUMNS];
};

static void add_cells(const char *text, enum side side, struct heat_map *map)
{
	for (int i = 0; i < HEAT_CELLS; i++) {
		char *end;
		int cell = side == SIDE_RIGHT ? HEAT_CELLS - 1 - i : i;

		map->cells[cell / HEAT_COLUMNS][cell % HEAT_COLUMNS] +=
			(double)strtol(text, &end, 10);
		text = end;
	}
}

/* A cell weighs twice its four neighbours' each, and four times the diagonal ones. */
static double blurred(const struct heat_map *map, int row, int column)
{
	double sum = 0, weights = 0;

	for (int y = row ? row - 1 : 0; y <= row + 1 && y < HEAT_ROWS; y++)
		for (int x = column ? column - 1 : 0; x <= column + 1 && x < HEAT_COLUMNS; x++) {
			double weight = (y == row ? 2 : 1) * (x == column ? 2 : 1);

			sum += weight * map->cells[y][x];
			weights += weight;
		}
	return sum / weights;
}

static struct heat_map smoothed(const struct heat_map *counts)
{
	struct heat_map map;
	double most = 1;

	for (int row = 0; row < HEAT_ROWS; row++)
		for (int column = 0; column < HEAT_COLUMNS; column++) {
			map.cells[row][column] = blurred(counts, row, column);
			most = fmax(most, map.cells[row][column]);
		}
	for (int row = 0; row < HEAT_ROWS; row++)
		for (int column = 0; column < HEAT_COLUMNS; column++)
			map.cells[row][column] /= most;
	return map;
}

/* As a percentage. */
static void write_heat(double heat, const char *separator, struct buffer *csv)
{
	buffer_number(csv, 100 * clamp(heat, 0, 1), 0);
	buffer_puts(csv, separator);
}

static void write_point(struct vec point, const char *separator, struct buffer *csv)
{
	buffer_number(csv, point.x, 3);
	buffer_puts(csv, ",");
	buffer_number(csv, point.y, 3);
	buffer_puts(csv, separator);
}

static double cell_centre(int cell, int cells, double half_size)
{
	return half_size * (2 * cell + 1 - cells) / cells;
}

static void plot_ball(struct page *page, const struct rows *rows, enum side side)
{
	static const struct page_plot PLOT = { "ball_heat", "where it had the ball",
		.note = "Time in possession, in open play" };
	struct heat_map map = { 0 };
	struct buffer csv = { 0 };

	for (int row = 0; row < rows->count; row++)
		if (rows_side(rows, row) == side && rows_is(rows, row, "unum", ""))
			add_cells(rows_text(rows, row, "cells"), side, &map);
	map = smoothed(&map);
	buffer_puts(&csv, "x,y,heat\n");
	for (int row = 0; row < HEAT_ROWS; row++)
		for (int column = 0; column < HEAT_COLUMNS; column++) {
			write_point(
				(struct vec){ cell_centre(column, HEAT_COLUMNS, PITCH_HALF_LENGTH),
					cell_centre(row, HEAT_ROWS, PITCH_HALF_WIDTH) },
				",", &csv);
			write_heat(map.cells[row][column], "\n", &csv);
		}
	page_plot(page, &PLOT, side, csv.text);
	free(csv.text);
}

static void write_sheet(const struct heat_map *maps, struct buffer *csv)
{
	const int width = HEAT_COLUMNS + GAP_COLUMNS, height = HEAT_ROWS + GAP_ROWS;
	const int columns = SHEET_COLUMNS * width - GAP_COLUMNS;

	for (int y = 0; y < SHEET_ROWS * height - GAP_ROWS; y++)
		for (int x = 0; x < columns; x++) {
			const struct heat_map *map = &maps[y / height * SHEET_COLUMNS + x / width];
			bool on_pitch = y % height < HEAT_ROWS && x % width < HEAT_COLUMNS;

			write_heat(on_pitch ? map->cells[y % height][x % width] : 0,
				x < columns - 1 ? "," : "\n", csv);
		}
}

/* Of the pitch in this place of the sheet, in cells. */
static struct vec corner_of(int place)
{
	int column = place % SHEET_COLUMNS, row = place / SHEET_COLUMNS;

	return (struct vec){ column * (HEAT_COLUMNS + GAP_COLUMNS) - 0.5,
		row * (HEAT_ROWS + GAP_ROWS) - 0.5 };
}

/* As data, they take gnuplot far less time than as objects. */
static void write_lines_and_names(struct buffer *csv)
{
	/* One stroke, which passes along some edges twice. */
	static const struct vec LINES[] = { { 10.5, 0 }, { 0, 0 }, { 0, 11.15 }, { 3.3, 11.15 },
		{ 3.3, 2.85 }, { 0, 2.85 }, { 0, 14 }, { 21, 14 }, { 21, 2.85 }, { 17.7, 2.85 },
		{ 17.7, 11.15 }, { 21, 11.15 }, { 21, 0 }, { 10.5, 0 }, { 10.5, 14 } };
	const struct vec above = { 0, -1.6 };

	buffer_puts(csv, "\n");
	for (int place = 0; place <= TEAM_PLAYERS; place++) {
		buffer_puts(csv, "\n");
		for (int i = 0; i < COUNT_OF(LINES); i++)
			write_point(vec_add(corner_of(place), LINES[i]), "\n", csv);
	}
	buffer_puts(csv, "\n\n");
	for (int place = 0; place <= TEAM_PLAYERS; place++) {
		write_point(vec_add(corner_of(place), above), ",", csv);
		if (place < TEAM_PLAYERS)
			buffer_printf(csv, "%d\n", place + 1);
		else
			buffer_puts(csv, "2 to 11\n");
	}
}

static void plot_players(struct page *page, const struct rows *rows, enum side side)
{
	static const struct page_plot PLOT = { "player_heat", "where each player was",
		.note = "Time in open play; the team attacks to the right" };
	struct heat_map maps[SHEET_COLUMNS * SHEET_ROWS] = { 0 };
	struct heat_map *outfield = &maps[TEAM_PLAYERS];
	struct buffer csv = { 0 };

	for (int row = 0; row < rows->count; row++) {
		int slot = rows_slot(rows, row, "unum");

		if (slot == NOBODY || rows_side(rows, row) != side)
			continue;
		add_cells(rows_text(rows, row, "cells"), side, &maps[slot]);
		if (slot > 0)
			add_cells(rows_text(rows, row, "cells"), side, outfield);
	}
	for (int i = 0; i < COUNT_OF(maps); i++)
		maps[i] = smoothed(&maps[i]);
	write_sheet(maps, &csv);
	write_lines_and_names(&csv);
	page_plot(page, &PLOT, side, csv.text);
	free(csv.text);
}

void sections_add_heat_maps(struct page *page)
{
	const struct rows *rows = page->plots ? walk_rows(page->walk, "heatmaps") : NULL;

	if (!rows || !rows->count)
		return;
	page_section(page, "heat", "Heat maps");
	plot_ball(page, rows, SIDE_LEFT);
	plot_ball(page, rows, SIDE_RIGHT);
	plot_players(page, rows, SIDE_LEFT);
	plot_players(page, rows, SIDE_RIGHT);
}
