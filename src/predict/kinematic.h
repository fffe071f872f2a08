/* The server's rules without noise: the soonest a player can play a free ball. */
#ifndef ONETWO_PREDICT_KINEMATIC_H
#define ONETWO_PREDICT_KINEMATIC_H

#include "predict/prediction.h"
#include "predict/reach.h"

enum { KINEMATIC_NEVER = 1000 };

/* The ball's steps while it is in play. */
void kinematic_path(const struct scene *scene, struct ball_path *path);

/* Those of `players` who can have the ball soonest. Sets `step` unless there are none. */
uint32_t kinematic_earliest(
	const struct scene *scene, const struct ball_path *path, uint32_t players, int *step);

/* The steps until the player has the ball in reach: 0 if he has now, or KINEMATIC_NEVER. */
int kinematic_steps(const struct scene *scene, const struct ball_path *path, int player);

/*
 * The same for a set of players. `steps` has an entry for each index; the others get
 * KINEMATIC_NEVER.
 */
void kinematic_all_steps(
	const struct scene *scene, const struct ball_path *path, uint32_t players, int *steps);

/*
 * The fastest player who is not offside gets the ball; a tie goes to the kicker's side, then to
 * the nearer player.
 */
void kinematic_predict(const struct scene *scene, struct prediction *out);

#endif
