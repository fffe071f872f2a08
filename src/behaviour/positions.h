/* Who plays where, read from where a team's players stand and never from their numbers. */
#ifndef ONETWO_BEHAVIOUR_POSITIONS_H
#define ONETWO_BEHAVIOUR_POSITIONS_H

#include "behaviour/measures.h"
#include "game/frame.h"

enum position {
	POSITION_TEAM, /* everyone together */
	POSITION_KEEPER,
	POSITION_CENTRE_BACK,
	POSITION_FULL_BACK,
	POSITION_MIDFIELDER,
	POSITION_WINGER,
	POSITION_CENTRE_FORWARD,
	POSITIONS
};

/* Sets of one team's players have a bit for each slot, which is the shirt number less one. */
enum { WHOLE_TEAM = (1 << TEAM_PLAYERS) - 1 };

/* The measures whose means are a player's place, and one that only a keeper has. */
#define POSITION_X MEASURE_DEPTH_DEFENCE_MIDDLE
#define POSITION_Y MEASURE_ACROSS_CENTRE
#define POSITION_KEEPS MEASURE_KEEPER_OUT

struct positions {
	uint32_t players[POSITIONS];
	int mirrors[TEAM_PLAYERS]; /* the slot that has his place on the other wing, or NOBODY */
};

/*
 * `places` are in the team's view, by slot, and NAN for a player who was not seen. `keeper` may be
 * NOBODY.
 */
struct positions positions_read(const struct vec *places, int keeper);

enum team_line { LINE_BACKS, LINE_MIDFIELD, LINE_FORWARDS, TEAM_LINES };

uint32_t positions_line(const struct positions *positions, enum team_line line);

/* POSITION_TEAM for a player who has none. */
enum position positions_find(const struct positions *positions, int slot);

/* As the model spells it: "centre_back". */
const char *position_name(enum position position);
/* "the centre backs", for `count` players. */
const char *position_words(enum position position, int count);

#endif
