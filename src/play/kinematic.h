/* The server's rules without noise: the soonest a player can play a free ball. */
#ifndef ONETWO_PLAY_KINEMATIC_H
#define ONETWO_PLAY_KINEMATIC_H

#include "play/predict.h"

enum { KINEMATIC_HORIZON = 50, KINEMATIC_NEVER = 1000 };

/* The steps of a free ball while it is on the pitch; points[0] is where it is now. */
struct ball_path {
	struct vec points[KINEMATIC_HORIZON];
	int count;
};

void kinematic_path(const struct scene *scene, struct ball_path *path);

/* The steps until the player has the ball in reach: 0 if he has now, or KINEMATIC_NEVER. */
int kinematic_steps(const struct scene *scene, const struct ball_path *path, int player);

/* Metres to spare (negative: short) if he tries to have `point` within `reach` after `steps`. */
double kinematic_margin(const struct physics *physics, const struct actor *actor, struct vec point,
	double reach, int steps);

/* The fastest player gets the ball; a tie goes to the kicker's side, then to the nearer player. */
void kinematic_predict(const struct scene *scene, struct prediction *out);

#endif
