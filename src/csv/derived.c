#include "csv/derived.h"

#include <string.h>

enum { CYCLES_PER_SECOND = 10 };

#define FIELD(field) COLUMN(derived_row, field)

static const struct column ATTACK_X = { FIELD(attack_x), .type = COLUMN_REAL, .decimals = 2,
	.doc = "x after the half turn, if any, that makes the row's team attack +x." };
static const struct column ATTACK_Y = { FIELD(attack_y), .type = COLUMN_REAL, .decimals = 2,
	.doc = "y after the same turn: the team's left wing is negative." };
static const struct column TEAM = { FIELD(team), .type = COLUMN_TEXT,
	.doc = "The name of the team on that side." };
static const struct column HALF = { FIELD(half), .type = COLUMN_INT,
	.doc = "That cycle's half: 1 or 2, then 3 and 4 in extra time. A shoot-out counts as one "
	       "more." };

struct fixture fixture_of(const struct match *match)
{
	const struct physics *physics = &match->physics;
	/* Before server 12, every half had one length. */
	double extra = physics->square_noise ? physics->half_time : physics->extra_half_time;

	return (struct fixture){
		.teams = { match->teams[SIDE_LEFT].name, match->teams[SIDE_RIGHT].name },
		.halves = (int)physics->nr_normal_halfs,
		.half_cycles = physics->half_time > 0
			? (int)ceil(CYCLES_PER_SECOND * physics->half_time)
			: INT_MAX,
		.extra_halves = extra > 0 ? (int)physics->nr_extra_halfs : 0,
		.extra_cycles = (int)ceil(CYCLES_PER_SECOND * extra),
	};
}

struct derivation derivation_of(const struct table *table)
{
	static const char *const NAMES[DERIVED_SOURCES] = { "side", "cycle", "x", "y" };
	struct derivation found = { 0 };
	bool has_team = false;

	if (!table->write)
		return found;
	for (int i = 0; i < TABLE_GROUPS && table->groups[i]; i++)
		for (int n = 0; n < table->groups[i]->count; n++) {
			const struct column *column = &table->groups[i]->columns[n];

			has_team |= *column->name == 't' && !strcmp(column->name, TEAM.name);
			for (int k = 0; k < DERIVED_SOURCES; k++)
				if (*column->name == *NAMES[k] && !strcmp(column->name, NAMES[k])) {
					found.sources[k].column = column;
					found.sources[k].group = i;
				}
		}
	if (table->attack_view) {
		found.columns[found.count++] = &ATTACK_X;
		found.columns[found.count++] = &ATTACK_Y;
	}
	if (found.sources[SOURCE_SIDE].column && !has_team)
		found.columns[found.count++] = &TEAM;
	if (found.sources[SOURCE_CYCLE].column)
		found.columns[found.count++] = &HALF;
	return found;
}

/* A half's last cycle is a multiple of its length. */
static int half_at(const struct fixture *fixture, int cycle)
{
	if (cycle == CELL_EMPTY || !fixture->half_cycles)
		return CELL_EMPTY;
	int played = cycle > 0 ? cycle - 1 : 0;
	if (played / fixture->half_cycles < fixture->halves)
		return played / fixture->half_cycles + 1;
	played -= fixture->halves * fixture->half_cycles;
	int extra = fixture->extra_halves ? played / fixture->extra_cycles : 0;
	return fixture->halves + (extra < fixture->extra_halves ? extra : fixture->extra_halves) +
		1;
}

struct derived_row derive_row(
	const struct fixture *fixture, const char *side, int cycle, double x, double y)
{
	struct derived_row row = { NAN, NAN, NULL, half_at(fixture, cycle) };

	if (side && (*side == 'l' || *side == 'r')) {
		bool right = *side == 'r';

		row.team = fixture->teams[right];
		row.attack_x = right ? -x : x;
		row.attack_y = right ? -y : y;
	}
	return row;
}
