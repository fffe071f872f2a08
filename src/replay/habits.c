#include "replay/habits.h"

#include "predict/kinematic.h"
#include "replay/scenes.h"

enum { SHORTEST_CHASE = 2 };                   /* steps; a ball already at his feet tells nothing */
static const double EARLIEST = -1, LATEST = 4; /* steps; one odd flight must not dominate */

/* A running mean that starts from a typical team's value, as if seen `count` times. */
struct tally {
	double mean, count;
};

struct tallies {
	struct tally misses, lateness, tackles;
};

static const struct tallies TYPICAL = { { TYPICAL_MISSES, 8 }, { TYPICAL_LATENESS, 8 },
	{ TYPICAL_TACKLES, 5 } };

static void tally_add(struct tally *tally, double value)
{
	tally->count++;
	tally->mean += (value - tally->mean) / tally->count;
}

static void learn_from(
	const struct replay *replay, const struct flight *flight, struct tallies *sides)
{
	int steps = flight->end_frame - flight->frame;
	struct prediction fastest;
	struct scene scene;

	/* With several touchers at either end, who counts as "the" player is only a convention. */
	if (flight->next_player == NOBODY ||
		players_sole(replay->moments[flight->frame].touchers) == NOBODY ||
		players_sole(replay->moments[flight->end_frame].touchers) == NOBODY)
		return;
	if (flight->outcome == OUTCOME_LOST) {
		uint32_t state = match_frame(replay->match, flight->end_frame)
					 ->players[flight->next_player]
					 .state;

		tally_add(&sides[player_side(flight->next_player)].tackles,
			(state & STATE_TACKLE) != 0);
	}
	if (flight->next_player == flight->player)
		return;
	scene_from_frame(replay, flight->frame, flight->player, &scene);
	kinematic_predict(&scene, &fastest);
	if (fastest.player == NOBODY || fastest.player == flight->player)
		return;
	struct tallies *side = &sides[player_side(fastest.player)];
	int soonest = fastest.chances[fastest.player].steps;

	if (soonest <= SHORTEST_CHASE)
		return;
	tally_add(&side->misses, fastest.player != flight->next_player);
	if (fastest.player == flight->next_player)
		tally_add(&side->lateness, clamp(steps - soonest, EARLIEST, LATEST));
}

void habits_track(struct replay *replay)
{
	struct tallies sides[SIDES] = { TYPICAL, TYPICAL };
	int next = 0;

	for (int frame = 0; frame < replay->match->frames.count; frame++) {
		for (; next < replay->flights.count &&
			replay->flights.items[next].end_frame <= frame;
			next++)
			learn_from(replay, &replay->flights.items[next], sides);
		for (int side = 0; side < SIDES; side++)
			replay->moments[frame].habits[side] =
				(struct habits){ (float)sides[side].misses.mean,
					(float)sides[side].lateness.mean,
					(float)sides[side].tackles.mean };
	}
}
