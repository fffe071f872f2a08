/* Where a free ball crosses a goal line. */
#ifndef ONETWO_GAME_CROSSING_H
#define ONETWO_GAME_CROSSING_H

#include "game/physics.h"
#include "game/pitch.h"

/* A free ball at the goal line that `side` attacks. */
struct crossing {
	double wide;  /* metres outside the nearer post; negative between the posts */
	double speed; /* metres per cycle; 0 if the ball never gets there */
};

struct crossing kick_crossing(
	const struct physics *physics, enum side side, struct vec ball, struct vec step);

static inline bool crossing_is_on_target(struct crossing crossing)
{
	return crossing.speed > 0 && crossing.wide <= 0;
}

#endif
