/* A player on the ball in a real frame, and how play would move on if he gave it to a wall. */
#ifndef ONETWO_CHOICES_SITUATION_H
#define ONETWO_CHOICES_SITUATION_H

#include "choices/plan.h"
#include "choices/sprint.h"
#include "replay/scenes.h"

enum { LONGEST_PASS = 20 }; /* steps */

/* Steps count from `frame`: the give is kicked in step 0 and shows in step 1. */
struct situation {
	const struct replay *replay;
	const struct predictor *predictor;
	int frame, passer;
	enum side side;
	uint32_t opponents, mates; /* on the pitch; the mates without passer and goalkeeper */
	struct scene now;
	struct scene kicked; /* the opponents and the rest one step on, for the give */
	double kick_accel;   /* of the passer's hardest kick at this ball */
	double threat;       /* where the ball is */
	struct sprint sprints[MATCH_PLAYERS];
};

/* How the opponents answer the give. */
enum defence {
	DEFENCE_USUAL,    /* as in recorded games: the nearest closes in, the others drift */
	DEFENCE_PRESSING, /* all sprint at the wall */
};

/* The moment in which the wall plays the return. */
struct release {
	int step;
	int wall_cycles;
	struct scene kicked; /* one step later, as for the give */
	struct vec incoming; /* the give's velocity when it arrives */
	double offside_line; /* x in the passer's view */
	int presser;         /* the opponent who is nearest to the wall by then, or NOBODY */
	double presser_room; /* metres between him and the ball */
};

/* Reads no later frame. The replay and the predictor must outlive the situation. */
void situation_open(const struct replay *replay, const struct predictor *predictor, int frame,
	int passer, struct situation *situation);

/* Move the opponents on until the wall has had the give for `wall_cycles`. */
void situation_move_on(const struct situation *situation, int wall, const struct leg *give,
	int wall_cycles, enum defence defence, struct release *release);

/* Put the passer on his run into the release's scene, watching the ball. */
void situation_place_runner(
	const struct situation *situation, const struct run *run, struct release *release);

/* The opponents who are beaten if the ball gets from `from` to `to`, as they stand in `frame`. */
uint32_t situation_taken_out(
	const struct frame *frame, enum side side, struct vec from, struct vec to);

/* Those of `players` who are still not goal-side of `point` in the scene. */
uint32_t situation_left_behind(const struct scene *scene, uint32_t players, struct vec point);

/* The most that the chance of a return can be. */
double situation_foresight(const struct predictor *predictor);

/* Once, with both legs predicted: discount the return, and set p_success, gain and value. */
void situation_value(const struct situation *situation, struct plan *plan);

/* Metres from a point in the log's coordinates to the centre of the goal that `side` attacks. */
static inline double goal_distance(enum side side, struct vec point)
{
	return vec_distance(pitch_view(side, point), PITCH_GOAL);
}

/* The threat that `side` poses with the ball at a point in the log's coordinates. */
static inline double threat_of(const struct predictor *predictor, enum side side, struct vec point)
{
	return threat_at(&predictor->fitted->threat, pitch_view(side, point));
}

#endif
