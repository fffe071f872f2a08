/* A player on the ball in one scene: all that a rating of his choices may know. */
#ifndef ONETWO_RATING_SITUATION_H
#define ONETWO_RATING_SITUATION_H

#include "model/fitted.h"
#include "predict/sprint.h"
#include "rating/dossier.h"
#include "rating/threat.h"

/* The opponents at one step, real or forecast, in the passer's view. */
struct defence {
	struct squad pos;
	struct squad motion; /* each one's last step */
	struct squad body;   /* unit vectors */
};

/* What is taken not to change about them while a plan is played. They count as fresh. */
struct opponents {
	int keeper;                 /* his slot, or NOBODY */
	float pace[SQUAD_SLOTS];    /* metres per cycle, at a sprint */
	float reach[SQUAD_SLOTS];   /* metres */
	float frozen[SQUAD_SLOTS];  /* the step from which he can act */
	float view[SQUAD_SLOTS];    /* his cone, as a share of the widest */
	float fatigue[SQUAD_SLOTS]; /* the share of stamina spent; 0 but for fitting the forecast */
	float age[SQUAD_SLOTS], body_age[SQUAD_SLOTS]; /* of the sightings, in a believed scene */
	struct squad face;                             /* unit vectors */
	struct squad marks;                            /* the way to the nearest attacker */
	struct squad stations; /* where they usually stand with the ball where it is */
};

/* What is known beyond the scene. */
struct backdrop {
	const struct dossier *dossier; /* on the opponents; NULL if only the scene is known */
	struct threat_form own_form, other_form;
	enum threat_hold hold;
	int steps_left;   /* until the half ends */
	bool far_sighted; /* values reach to the next goal, and not only THREAT_FRAMES ahead */
	bool is_taker;    /* he takes a restart, and may not touch the ball again */
	bool indirect;    /* the ball cannot score until another player has touched it */
};

/* For open play, from no more than the clock and the score. */
struct backdrop backdrop_of_score(const struct scene *scene, int cycle, const int goals[SIDES]);

/* Steps count from the scene: a kick is made in step 0 and shows in step 1. */
struct situation {
	struct scene scene; /* its kicker is the player on the ball */
	struct backdrop backdrop;
	/* situation_prepare works out the rest. */
	const struct fitted *fitted;
	const struct physics *physics;
	int passer;
	enum side side;
	uint32_t mates; /* his team-mates on the pitch */
	/* His side's slots, the furthest upfield first. No result then rests on shirt numbers. */
	int lineup[TEAM_PLAYERS];
	struct defence defence;
	struct opponents opponents;
	struct sprint sprints[TEAM_PLAYERS]; /* of his side */
	double kick_accel;                   /* of his hardest kick at this ball */
	struct squad own_side;               /* in the opponents' view */
	int own_keeper;                      /* his slot, or NOBODY */
	const struct dossier *dossier;       /* the backdrop's, or else the next */
	struct dossier guess;
	double worth;  /* of having the ball as things stand, if the backdrop is far-sighted */
	double threat; /* of the present scene */
};

/*
 * Call it once `scene` and `backdrop` are filled in. Only the passer and `runners` get a sprint,
 * and only they can be given the ball.
 */
void situation_prepare(const struct fitted *fitted, uint32_t runners, struct situation *situation);

/* The player of his side who is `place`th from the front, from 0. He may be absent. */
static inline int situation_lineup(const struct situation *situation, int place)
{
	return player_index(situation->side, situation->lineup[place] + 1);
}

/* What his side's threat is worked out from, as things stand. */
struct threat_scene situation_threat_scene(const struct situation *situation);

/* From here on, points are in the log's coordinates. */

static inline const struct sprint *situation_sprint(const struct situation *situation, int player)
{
	return &situation->sprints[player_unum(player) - 1];
}

/* A team-mate's run to meet the ball, or the passer's own. */
struct sprint_run situation_run(const struct situation *situation, int player, struct vec target);

/* As x in the passer's view. */
double situation_offside_line(
	const struct situation *situation, const struct defence *defence, struct vec ball);

/* Metres to the centre of the goal that `side` attacks. */
static inline double goal_distance(enum side side, struct vec point)
{
	return vec_distance(pitch_view(side, point), PITCH_GOAL);
}

#endif
