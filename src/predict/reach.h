/* How close a player can get to a free ball, by the server's rules without noise. */
#ifndef ONETWO_PREDICT_REACH_H
#define ONETWO_PREDICT_REACH_H

#include "math/lanes.h"
#include "predict/scene.h"

/* Rough: from `distance` away he has `reach`, and covers `pace` metres in each step. */
static inline double reach_rough(double reach, double pace, int steps, double distance)
{
	return reach + pace * steps - distance;
}

/* The same in a lane, where `dashes` may be a fraction, or below 0 before he can set off. */
LANE_INLINE float reach_range(float reach, float pace, float dashes)
{
	return reach + pace * lane_max(dashes, 0);
}

enum { REACH_BLOCKS = 8, REACH_HORIZON = REACH_BLOCKS * LANES };

/* A free ball's steps; step 0 is where it is now. */
struct ball_path {
	int count; /* steps until it is out; those after them are filled in too */
	float x[REACH_HORIZON], y[REACH_HORIZON];
	float speed[REACH_HORIZON], travelled[REACH_HORIZON];
	struct vec way; /* see scene_way */
};

/* The ball counts as out when it is `leeway` metres beyond a line. */
void reach_path(const struct scene *scene, double leeway, struct ball_path *path);

static inline struct vec reach_point(const struct ball_path *path, int step)
{
	return (struct vec){ path->x[step], path->y[step] };
}

enum { REACH_RUNS = 4 }; /* with 0 to 3 steps lost */

/* One player and LANES successive steps of the ball. A margin is metres to spare, or short. */
struct reach {
	float margin[LANES];   /* by the best of turning first and dashing sideways or back */
	float turning[LANES];  /* dashing only straight ahead, after any turns */
	float straight[LANES]; /* dashing straight ahead, without a turn */
	float standing[LANES]; /* doing nothing */
	float ahead[LANES], aside[LANES]; /* the point, from where he would coast to */
	float facing[LANES];              /* cosine of the angle from his body to the point */
	float along[LANES]; /* metres that the point lies past him, along the ball's way */
	/* What reach_finely goes on from. */
	float distance[LANES], dash_rate[LANES], runs[REACH_RUNS][LANES];
};

/* More of the same, which only matters once he is near. */
struct fine_reach {
	float utmost[LANES];       /* the margin if he may turn with his legs, which few teams do */
	float late[LANES];         /* starting one step late */
	float running_on[LANES];   /* keeping his present course for three steps */
	float tackle[LANES];       /* how deep in the tackle area he can have the ball: 1 at most */
	float tackle_ahead[LANES]; /* the same without a turn */
	float tackle_standing[LANES]; /* and without a dash */
	float may_catch[LANES];       /* 1 where he may use his hands, else 0 */
};

#define REACH_NONE (-99.0F) /* the margin while he is frozen or the ball is out */

/*
 * How deep a ball lies in a tackle area of this size, after he has run on: 1 at most, and negative
 * outside.
 */
LANE_INLINE float reach_tackle_depth(float ahead, float aside, float run, float length, float width)
{
	float forward = lane_max(ahead - run, 0) / (length + 1e-3F), sideways = aside / width;

	return lane_min(
		1 - sqrtf(lane_length(forward * forward, sideways * sideways)), ahead + 0.3F);
}

/* The chance that a tackle hits a ball which is this deep in its area. */
LANE_INLINE float reach_tackle_success(float depth, float exponent)
{
	return 1 - lane_exp(exponent * lane_log(lane_clamp(1 - depth, 0, 1)));
}

/* The first lane in which he can have the ball, or LANES. */
static inline int reach_first_lane(const struct reach *reach)
{
	int lane = 0;

	while (lane < LANES && reach->margin[lane] < 0)
		lane++;
	return lane;
}

/* An actor in single precision, with what does not change from step to step worked out. */
struct runner {
	float x, y, vx, vy, body_x, body_y;
	float log_decay, unfade, coast; /* the last two: 1 / decay, and 1 / (1 - decay) */
	float run_speed, speed_max, frozen;
	float turn_cos, turn_sin; /* of his largest first turn */
	float side_rate, back_rate;
	float dash_step;    /* between the directions of a dash, in right angles */
	float leg_cost;     /* the share of a dash that a turn of one radian takes */
	float least_thrust; /* the share that must be left */
	float tackle_length, tackle_width;
	float kick_reach, catch_reach;
	float catch_cos;    /* of the widest angle at which he can catch */
	float box_side;     /* times x: positive towards the goal in front of which he may catch */
	float way_x, way_y; /* the ball's direction */
};

enum { REACH_SLOTS = (MATCH_PLAYERS + LANES - 1) / LANES * LANES };

/* Some players' chase of one ball, laid out so that all are tested against a step at once. */
struct chase {
	const struct scene *scene;
	const struct ball_path *path;
	float least; /* margins below this are of no interest */
	uint32_t players, prepared;
	float x[REACH_SLOTS], y[REACH_SLOTS], slack[REACH_SLOTS], speed[REACH_SLOTS];
	struct runner runners[MATCH_PLAYERS]; /* set for the prepared players */
};

/* `players` has a bit for each. Scene and path must outlive the chase. */
void reach_start(const struct scene *scene, const struct ball_path *path, uint32_t players,
	float least, struct chase *chase);

/*
 * The players who have a margin of interest in the steps from `block` * LANES on. `out` has an
 * entry for each player index; only theirs are of use.
 */
uint32_t reach_block(struct chase *chase, int block, struct reach *out);

/* `reach` is what reach_block gave for this player and block. */
void reach_finely(const struct chase *chase, int player, int block, const struct reach *reach,
	struct fine_reach *out);

#endif
