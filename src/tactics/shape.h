/* How the teams stand and move: formation, roles, defence, attacks and load. */
#ifndef ONETWO_TACTICS_SHAPE_H
#define ONETWO_TACTICS_SHAPE_H

#include "math/assign.h"
#include "tactics/onetwo.h"

struct team_shape {
	int attacks;
};

struct player_shape {
	int sprints;
};

struct shape {
	struct team_shape teams[SIDES];
	struct player_shape players[MATCH_PLAYERS];
	enum assign_method method;
};

void shape_find(const struct replay *replay, const struct events *events,
	const struct onetwos *onetwos, const struct threat *threat, enum assign_method method,
	struct shape *shape);
void shape_free(struct shape *shape);

#endif
