/* The kicks and runs that the searches choose from, and a rough guess at each. Geometry only. */
#ifndef ONETWO_SEARCH_MOVES_H
#define ONETWO_SEARCH_MOVES_H

#include "rating/leg.h"

/* A leg with the metres by which the best-placed opponent falls short of it. */
struct move {
	struct leg leg;
	double room;
	double run; /* metres, of its receiver */
};

/* Metres of room: with less, a leg is plainly cut out; more makes it no safer. */
#define MOVE_CLOSED (-1.5)
#define MOVE_AMPLE 2.0

static inline struct vec moves_way_to_goal(const struct situation *situation, struct vec from)
{
	return vec_unit(vec_sub(pitch_view(situation->side, PITCH_GOAL), from));
}

/* `offset` from `origin`, in axes whose x is the unit vector `way`. */
static inline struct vec moves_point(struct vec origin, struct vec way, struct vec offset)
{
	return vec_step(vec_step(origin, way, offset.x), (struct vec){ -way.y, way.x }, offset.y);
}

/* Whom he may kick the ball for. The taker of a restart who runs to it again is penalised. */
uint32_t moves_lawful_receivers(const struct situation *situation);

/* Whether a leg may end there. */
bool moves_may_end(struct vec from, struct vec to);

/* Whether it is plain, before any aiming, that no kick to that point has more than `least` room. */
bool moves_is_hopeless(
	const struct situation *situation, int receiver, struct vec to, double least);

/* The passer's kick to a point, timed for `receiver`, who may be himself. False if there is none.
 */
bool moves_kick(const struct situation *situation, int receiver, struct vec to, int softer,
	struct move *move);

/* The same with a launch no faster than `limit`. */
bool moves_kick_within(const struct situation *situation, int receiver, struct vec to, double limit,
	int softer, struct move *move);

/* Whether a leg that has been aimed has more than `least` room. If not, it gets a spoiler. */
bool moves_has_room(const struct situation *situation, const struct defence *defence, double least,
	struct move *move);

/* Only orders the moves, to pick the few that are worth rating. No user sees it. */
static inline double moves_rough_chance(const struct move *move)
{
	return clamp((move->room - MOVE_CLOSED) / (MOVE_AMPLE - MOVE_CLOSED), 0, 1);
}

/* The opponents who stand near a run and goal-side of its start, and whom its end is past. They are
 * in the view of `side`, and the run in the log's coordinates. */
uint32_t moves_taken_out(
	const struct squad *opponents, enum side side, struct vec from, struct vec to);

#endif
