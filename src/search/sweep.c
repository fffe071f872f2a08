#include "search/sweep.h"

#include "base/array.h"
#include "math/logistic.h"
#include "rating/rating.h"

enum { BEARINGS = 12 /* in a near ring; a far one has twice as many */ };

/* Metres. */
static const double LONGEST_WAY = 42; /* to a team-mate */
static const double LEAST_ROOM = -2.5,
		    EVEN_ROOM = -0.6; /* with the second, about half of the balls arrive */
static const double LEADS[] = { 2, 4.5, 8, 12, 17, 24 }, CARRIES[] = { 1.8, 3, 5, 8, 13 };
static const double FAR_RING = 6; /* beyond it, nobody is sent backwards */

static const double CLEARLY_FASTER = 1.07; /* a launch that is worth a touch first */

struct vec sweep_sector_way(enum side side, int sector)
{
	return pitch_view(side, vec_polar(1, 360.0 * (sector + 0.5) / SWEEP_SECTORS - 180));
}

static double limit_towards(const struct sweep *sweep, struct vec to)
{
	const struct situation *situation = sweep->situation;

	if (!sweep->before)
		return leg_kick_limit(situation, to);
	double degrees = vec_angle(pitch_view(situation->side, vec_sub(to, situation->scene.ball)));

	return sweep
		->limits[(int)clamp((degrees + 180) / 360 * SWEEP_SECTORS, 0, SWEEP_SECTORS - 1)];
}

static void keep(struct idea idea, struct ideas *ideas)
{
	int place = ideas->count;

	for (; place > 0 && idea.promise > ideas->best[place - 1].promise; place--)
		ideas->best[place] = ideas->best[place - 1];
	ideas->best[place] = idea;
	ideas->count += ideas->count < SWEEP_KEPT;
}

static void try_point(const struct sweep *sweep, int receiver, struct vec to, struct ideas *ideas)
{
	const struct situation *situation = sweep->situation;
	struct move move;

	if (moves_is_hopeless(situation, receiver, to, LEAST_ROOM) ||
		!moves_kick_within(situation, receiver, to, limit_towards(sweep, to), 0, &move) ||
		(sweep->before &&
			move.leg.speed < CLEARLY_FASTER * leg_kick_limit(sweep->before, to)) ||
		!moves_has_room(situation, &situation->defence, LEAST_ROOM, &move))
		return;
	double chance = logistic(move.room - EVEN_ROOM);

	keep((struct idea){ leg_launch(&move.leg),
		     sweep->lost + chance * (rating_ceiling(situation, to) - sweep->lost) },
		ideas);
}

void sweep_for(const struct sweep *sweep, int receiver, struct ideas *ideas)
{
	const struct situation *situation = sweep->situation;
	const struct sprint *sprint = situation_sprint(situation, receiver);
	bool carry = receiver == situation->passer;
	/* A carry straight ahead costs no turn. */
	struct vec way = carry ? sprint->body : moves_way_to_goal(situation, sprint->start);
	const double *lengths = carry ? CARRIES : LEADS;

	ideas->count = 0;
	if (vec_distance(sprint->start, situation->scene.ball) > LONGEST_WAY)
		return;
	if (!carry)
		try_point(sweep, receiver, sprint->start, ideas);
	for (int ring = 0; ring < (carry ? COUNT_OF(CARRIES) : COUNT_OF(LEADS)); ring++) {
		bool is_far = lengths[ring] > FAR_RING;
		int bearings = is_far ? 2 * BEARINGS : BEARINGS;

		for (int i = 0; i < bearings; i++) {
			struct vec to = moves_point(
				sprint->start, way, vec_polar(lengths[ring], 360.0 * i / bearings));

			if (!is_far ||
				pitch_view(situation->side, vec_sub(to, sprint->start)).x >
					-0.1 * lengths[ring])
				try_point(sweep, receiver, to, ideas);
		}
	}
}
