#include "behaviour/positions.h"

#include <string.h>

#include "base/array.h"
#include "shape/formation/lineup.h"

/* Metres. A gap along the pitch counts half, since that is what a fault is likelier to move. */
static const double OFF_CENTRE = 3, MIRROR_GAP = 8;

static const struct {
	const char *name, *one, *several;
	const char *roles; /* those of a formation file that it takes in */
} POSITION_FACTS[POSITIONS] = {
	[POSITION_TEAM] = { "team", "the team", "the team", "" },
	[POSITION_KEEPER] = { "keeper", "the keeper", "the keepers", "Goalie" },
	[POSITION_CENTRE_BACK] = { "centre_back", "the centre back", "the centre backs",
		"CenterBack" },
	[POSITION_FULL_BACK] = { "full_back", "the full back", "the full backs", "SideBack" },
	[POSITION_MIDFIELDER] = { "midfielder", "the midfielder", "the midfielders",
		"DefensiveHalf OffensiveHalf" },
	[POSITION_WINGER] = { "winger", "the winger", "the wingers", "SideHalf SideForward" },
	[POSITION_CENTRE_FORWARD] = { "centre_forward", "the centre forward", "the centre forwards",
		"CenterForward" },
};

static int nearest_reflection(const struct vec *places, int slot)
{
	int nearest = NOBODY;
	double least = MIRROR_GAP;

	for (int other = 0; slot != NOBODY && other < TEAM_PLAYERS; other++) {
		struct vec a = places[slot], b = places[other];
		double gap = fabs(a.y + b.y) + fabs(a.x - b.x) / 2;

		if (a.y * b.y < 0 && fabs(b.y) >= OFF_CENTRE && gap < least) {
			least = gap;
			nearest = other;
		}
	}
	return nearest;
}

struct positions positions_read(const struct vec *places, int keeper)
{
	struct positions positions = { .players[POSITION_TEAM] = WHOLE_TEAM };
	struct lineup lineup;

	lineup_from_places(places, keeper, &lineup);
	for (int slot = 0; slot < TEAM_PLAYERS; slot++) {
		const char *role = lineup.roles[slot].name;
		int other = nearest_reflection(places, slot);

		positions.mirrors[slot] =
			nearest_reflection(places, other) == slot ? other : NOBODY;
		for (int position = POSITION_KEEPER; role && position < POSITIONS; position++)
			if (strstr(POSITION_FACTS[position].roles, role))
				positions.players[position] |= 1U << slot;
	}
	for (int slot = 0; slot < TEAM_PLAYERS; slot++)
		if (positions.mirrors[slot] != NOBODY &&
			positions_find(&positions, slot) !=
				positions_find(&positions, positions.mirrors[slot]))
			positions.mirrors[slot] = NOBODY;
	return positions;
}

uint32_t positions_line(const struct positions *positions, enum team_line line)
{
	const uint32_t *in = positions->players;

	return line == LINE_BACKS       ? in[POSITION_CENTRE_BACK] | in[POSITION_FULL_BACK]
		: line == LINE_MIDFIELD ? in[POSITION_MIDFIELDER]
					: in[POSITION_WINGER] | in[POSITION_CENTRE_FORWARD];
}

enum position positions_find(const struct positions *positions, int slot)
{
	enum position position = POSITIONS - 1;

	while (!(positions->players[position] >> slot & 1))
		position--;
	return position;
}

const char *position_name(enum position position)
{
	return POSITION_FACTS[position].name;
}

const char *position_words(enum position position, int count)
{
	return count == 1 ? POSITION_FACTS[position].one : POSITION_FACTS[position].several;
}
