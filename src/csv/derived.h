/*
 * The columns that a table of a result folder gets without listing them, after its own:
 * attack_x and attack_y if it sets `attack_view`, team if it has side, and half if it has cycle.
 */
#ifndef ONETWO_CSV_DERIVED_H
#define ONETWO_CSV_DERIVED_H

#include "csv/table.h"
#include "model/match.h"

/* What they need to know of a match. A zeroed one gives empty cells. */
struct fixture {
	const char *teams[SIDES];
	int halves, half_cycles, extra_halves, extra_cycles;
};

/* It points to the match's team names. */
struct fixture fixture_of(const struct match *match);

enum derived_source { SOURCE_SIDE, SOURCE_CYCLE, SOURCE_X, SOURCE_Y, DERIVED_SOURCES };
enum { DERIVED_MOST = 4 };

struct derivation {
	const struct column *columns[DERIVED_MOST]; /* their fields are in struct derived_row */
	int count;
	struct {
		const struct column *column; /* NULL if the table has none */
		int group;
	} sources[DERIVED_SOURCES];
};

struct derivation derivation_of(const struct table *table);

struct derived_row {
	double attack_x, attack_y;
	const char *team;
	int half;
};

/* `side` is "l" or "r". Anything else, CELL_EMPTY and NAN stand for empty cells. */
struct derived_row derive_row(
	const struct fixture *fixture, const char *side, int cycle, double x, double y);

#endif
