/* The kicks and runs that the searches choose from, and a rough guess at each. Geometry only. */
#ifndef ONETWO_CHOICES_MOVES_H
#define ONETWO_CHOICES_MOVES_H

#include "rating/leg.h"

/* Where a team-mate gets a pass. */
struct aim {
	struct vec lead; /* metres from him: towards the goal, and across */
	int softer;      /* steps more than the quickest pass */
};

/* A leg with the metres by which the best-placed opponent falls short of it. */
struct move {
	struct leg leg;
	double room;
	double run; /* metres, of its receiver */
};

/* Metres of room: with less, a leg is plainly cut out; more makes it no safer. */
#define MOVE_CLOSED (-1.5)
#define MOVE_AMPLE 2.0

/* `offset` from `origin`, in axes whose x points at the goal that the passer attacks. */
struct vec moves_point(const struct situation *situation, struct vec origin, struct vec offset);

/* Whether a leg may end there. */
bool moves_may_end(struct vec from, struct vec to);

/* The passer's kick to a point, timed for `receiver`, who may be himself. False if there is none.
 */
bool moves_kick(const struct situation *situation, int receiver, struct vec to, int softer,
	struct move *move);

/* Set the room of a leg that has been aimed, and make that opponent its spoiler. */
void moves_measure(
	const struct situation *situation, const struct defence *defence, struct move *move);

/* Only orders the moves, to pick the few that are worth rating. No user sees it. */
static inline double moves_rough_chance(const struct move *move)
{
	return clamp((move->room - MOVE_CLOSED) / (MOVE_AMPLE - MOVE_CLOSED), 0, 1);
}

/* The opponents who stand near a run and goal-side of its start, and whom its end is past. */
uint32_t moves_taken_out(const struct frame *frame, enum side side, struct vec from, struct vec to);

#endif
