/* How close a player can get to a free ball, by the server's rules without noise. */
#ifndef ONETWO_PLAY_REACH_H
#define ONETWO_PLAY_REACH_H

#include "math/lanes.h"
#include "play/scene.h"

enum { REACH_BLOCKS = 8, REACH_HORIZON = REACH_BLOCKS * LANES };

/* A free ball's steps; step 0 is where it is now. */
struct ball_path {
	int count; /* steps until it is out; those after them are filled in too */
	struct vec points[REACH_HORIZON];
	float x[REACH_HORIZON], y[REACH_HORIZON];
	float speed[REACH_HORIZON], travelled[REACH_HORIZON];
};

/* The ball counts as out when it is `leeway` metres beyond a line. */
void reach_path(const struct scene *scene, double leeway, struct ball_path *path);

static inline struct vec reach_point(const struct ball_path *path, int step)
{
	return (struct vec){ path->x[step], path->y[step] };
}

/* One player and LANES successive steps of the ball. A margin is metres to spare, or short. */
struct reach {
	float margin[LANES];       /* by the best of turning first and dashing sideways or back */
	float turning[LANES];      /* dashing only straight ahead, after any turns */
	float late[LANES];         /* starting one step late */
	float standing[LANES];     /* doing nothing */
	float running_on[LANES];   /* keeping his present course for three steps */
	float tackle[LANES];       /* how deep in the tackle area he can have the ball: 1 at most */
	float tackle_ahead[LANES]; /* the same without a turn */
	float facing[LANES];       /* cosine of the angle from his body to the point */
	float along[LANES];        /* metres that the point lies past him, along the ball's way */
	float may_catch[LANES];    /* 1 where he may use his hands, else 0 */
};

#define REACH_NONE (-99.0F) /* the margin while he is frozen or the ball is out */

/* Steps from `block` * LANES on. False, leaving `out` unset, if all margins are below `least`. */
bool reach_block(const struct scene *scene, const struct ball_path *path, int player, int block,
	float least, struct reach *out);

#endif
