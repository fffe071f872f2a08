/* All that a predictor may know: one moment, real or imagined, in the log's coordinates. */
#ifndef ONETWO_PREDICT_SCENE_H
#define ONETWO_PREDICT_SCENE_H

#include "game/physics.h"
#include "game/players.h"

enum { SCENE_UNSEEN_MOST = 4, SCENE_OLDEST = 30 /* cycles; agents then forget a player */ };

/* A side's habits at chasing, passing and marking, learned as the match goes. */
struct habits {
	float misses;   /* share of balls that its player could have had first, but did not get */
	float lateness; /* steps between the soonest he could have had one and his touch */
	float tackles;  /* share of the balls it won that were tackles */
	float losses;   /* share of the balls that left a player of its own for an opponent */
	float slack;    /* metres from it to the foremost opponents, as they attack */
	/* These two are less a typical team's. */
	float pressing; /* the velocity towards the ball of its defender who is nearest to it */
	float marking;  /* metres from an outfield defender to the nearest attacker */
};

#define TYPICAL_MISSES 0.1
#define TYPICAL_LATENESS 0.9
#define TYPICAL_TACKLES 0.35
#define TYPICAL_LOSSES 0.17
#define TYPICAL_SLACK 4.0

#define TYPICAL_HABITS                                                                             \
	((struct habits){ (float)TYPICAL_MISSES, (float)TYPICAL_LATENESS, (float)TYPICAL_TACKLES,  \
		(float)TYPICAL_LOSSES, (float)TYPICAL_SLACK, 0, 0 })

/* A player as the predictors see him. */
struct actor {
	const struct player_type *type;
	struct vec pos, vel;
	struct vec body, face; /* unit vectors */
	double view_width;     /* degrees */
	double accel;          /* of a full dash, with his effort and stamina */
	float stamina, effort, recovery, capacity;
	int frozen; /* steps before he can act again */
	int unseen; /* frames since he had the ball in view, up to SCENE_UNSEEN_MOST */
	/*
	 * In a believed scene: cycles since he was seen, and since he was seen closely enough to
	 * tell his body and velocity. Each is at most SCENE_OLDEST.
	 */
	int age, body_age;
	bool goalie;
};

/*
 * A predictor takes a frame of a flight; in the one that shows the kick, the ball has made its
 * first step. A rating takes the frame before, in which `kicker` still has the ball.
 */
struct scene {
	const struct physics *physics;
	struct vec ball, ball_vel;
	int kicker;
	int age;          /* frames that the ball has rolled since the one that shows the kick */
	bool believed;    /* it is what the kicker knows, and not the truth */
	uint32_t present; /* a bit for each player to consider; clear bits to leave players out */
	uint32_t offside; /* the kicker's team-mates who were offside at the kick */
	struct habits habits[SIDES];
	struct actor actors[MATCH_PLAYERS];
};

/*
 * The ball's direction. At rest it counts as going the kicker's way, so that the end does not
 * matter.
 */
static inline struct vec scene_way(const struct scene *scene)
{
	return scene->ball_vel.x != 0 || scene->ball_vel.y != 0
		? vec_unit(scene->ball_vel)
		: pitch_view(player_side(scene->kicker), (struct vec){ 1, 0 });
}

/* From the scene of a kick to the one that shows it. `launch` is the ball's first step. */
void scene_launch(struct vec launch, struct scene *scene);

/* As x in the kicker's view. */
double scene_offside_line(const struct scene *scene);

/* His team-mates who stand beyond it. */
uint32_t scene_find_offside(const struct scene *scene);

#endif
