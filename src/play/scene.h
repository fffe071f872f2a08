/* All that a predictor may know: one moment, real or imagined, in the log's coordinates. */
#ifndef ONETWO_PLAY_SCENE_H
#define ONETWO_PLAY_SCENE_H

#include "play/replay.h"

enum { SCENE_UNSEEN_MOST = 4 };

/* A player as the predictors see him. */
struct actor {
	const struct player_type *type;
	struct vec pos, vel;
	struct vec body, face; /* unit vectors */
	double view_width;     /* degrees */
	double accel;          /* of a full dash, with his effort and stamina */
	int frozen;            /* steps before he can act again */
	int unseen;            /* frames since he had the ball in view, up to SCENE_UNSEEN_MOST */
	bool goalie;
};

/* The frame that shows a kick: the ball has made its first step. */
struct scene {
	const struct physics *physics;
	struct vec ball, ball_vel;
	int kicker;
	uint32_t present; /* a bit for each player to consider; clear bits to leave players out */
	uint32_t offside; /* the kicker's team-mates who were offside at the kick */
	struct form form[SIDES];
	struct actor actors[MATCH_PLAYERS];
};

/*
 * The scene in a frame, taking `kicker` to have kicked in the frame before. For an imagined
 * kick, change the ball, the offside bits and the actors afterwards. Reads no later frame.
 */
void scene_from_frame(const struct replay *replay, int frame, int kicker, struct scene *scene);

/* The team-mates of `kicker` who would be offside if he kicked in this frame. */
uint32_t scene_offside_players(const struct replay *replay, int frame, int kicker);

#endif
