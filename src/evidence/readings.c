#include "evidence/readings.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "game/players.h"

enum { SIDE, UNUM, NAME, CASES, VALUE, SPREAD, TYPICAL, FIRST_SHOWN, SHOWN_CELLS = 4 };

static const char *const COLUMNS[] = { "side", "unum", "measure", "cases", "value", "spread",
	"typical", "low_frame", "low_cycle", "low_x", "low_y", "high_frame", "high_cycle", "high_x",
	"high_y" };

/* A game has thousands of rows, so the columns are looked up once. */
struct reader {
	const struct rows *rows;
	int row, places[COUNT_OF(COLUMNS)];
};

static double number(const struct reader *reader, int column)
{
	const char *cell = rows_cell(reader->rows, reader->row, reader->places[column]);
	char *end;

	return *cell ? number_parse(cell, &end) : NAN;
}

static struct shown_case shown_of(const struct reader *reader, int first)
{
	double frame = number(reader, first), cycle = number(reader, first + 1);
	struct vec ball = { number(reader, first + 2), number(reader, first + 3) };

	if (!(frame > 0 && frame <= UINT16_MAX && cycle >= 0 && cycle <= UINT16_MAX))
		return (struct shown_case){ 0 };
	if (!pitch_contains(ball, PITCH_HALF_WIDTH))
		ball = (struct vec){ 0 };
	return (struct shown_case){ (uint16_t)frame, (uint16_t)cycle, (int8_t)ball.x,
		(int8_t)ball.y };
}

struct readings *readings_from_rows(const struct rows *behaviour, enum side side)
{
	struct reader reader = { .rows = behaviour };
	struct readings *readings = NULL;
	enum measure_id measure = 0;

	for (int i = 0; behaviour->count && i < COUNT_OF(COLUMNS); i++)
		reader.places[i] = rows_column(behaviour, COLUMNS[i]);
	for (; reader.row < behaviour->count; reader.row++) {
		if ((*rows_cell(behaviour, reader.row, reader.places[SIDE]) == 'r') !=
			(side == SIDE_RIGHT))
			continue;
		double unum = number(&reader, UNUM);
		struct reading reading = { (float)number(&reader, CASES),
			(float)number(&reader, VALUE), (float)fmax(0, number(&reader, SPREAD)),
			(float)number(&reader, TYPICAL),
			{ shown_of(&reader, FIRST_SHOWN),
				shown_of(&reader, FIRST_SHOWN + SHOWN_CELLS) } };

		measure = measure_named(
			rows_cell(behaviour, reader.row, reader.places[NAME]), measure);
		if (measure >= PLAYER_MEASURES || !(unum >= 1 && unum <= TEAM_PLAYERS) ||
			!(reading.cases >= 1) ||
			!isfinite(reading.cases *
				(reading.value * reading.value + reading.spread * reading.spread)))
			continue;
		if (!readings)
			readings = MEMORY_NEW(struct readings, 1);
		readings->of[(int)unum - 1][measure] = reading;
	}
	return readings;
}

struct observation readings_observe(
	const struct readings *readings, enum measure_id measure, uint32_t players)
{
	struct observation all = { 0 };

	EACH_PLAYER (slot, readings ? players : 0) {
		const struct reading *his = &readings->of[slot][measure];
		double value = his->value, spread = his->spread;

		observation_add(&all,
			(struct observation){ his->cases, his->cases * value,
				his->cases * (value * value + spread * spread) });
	}
	return all;
}

struct positions readings_positions(struct readings *const *games, int count)
{
	struct vec places[TEAM_PLAYERS];
	int keeper = NOBODY;

	for (int slot = 0; slot < TEAM_PLAYERS; slot++) {
		struct observation x = { 0 }, y = { 0 };

		for (int i = 0; i < count; i++) {
			if (readings_observe(games[i], POSITION_KEEPS, 1U << slot).cases > 0)
				keeper = slot;
			observation_add(&x, readings_observe(games[i], POSITION_X, 1U << slot));
			observation_add(&y, readings_observe(games[i], POSITION_Y, 1U << slot));
		}
		places[slot] = (struct vec){ observation_mean(x), observation_mean(y) };
	}
	return positions_read(places, keeper);
}
