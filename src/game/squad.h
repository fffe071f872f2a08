/* One side's positions, laid out so that all its players are worked on at once. */
#ifndef ONETWO_GAME_SQUAD_H
#define ONETWO_GAME_SQUAD_H

#include "game/frame.h"
#include "math/lanes.h"

enum { SQUAD_SLOTS = 2 * LANES };

#define EACH_SLOT(slot) _Pragma("omp simd") for (int(slot) = 0; (slot) < SQUAD_SLOTS; (slot)++)

/* The x and y of an empty slot: too far off to be nearest to anything, or to play anyone onside. */
#define SQUAD_AWAY (-300.0F)

/* Slot 0 is uniform number 1. */
struct squad {
	float x[SQUAD_SLOTS], y[SQUAD_SLOTS];
};

/* The players of `side`, in the view of `viewer`. */
static inline void squad_in_frame(
	const struct frame *frame, enum side side, enum side viewer, struct squad *squad)
{
	EACH_SLOT(slot)
	squad->x[slot] = squad->y[slot] = SQUAD_AWAY;
	for (int slot = 0; slot < TEAM_PLAYERS; slot++) {
		const struct player *player = &frame->players[player_index(side, slot + 1)];

		if (player_is_on_pitch(player)) {
			squad->x[slot] = (float)pitch_view(viewer, player->pos).x;
			squad->y[slot] = (float)pitch_view(viewer, player->pos).y;
		}
	}
}

static inline struct vec squad_position(const struct squad *squad, int slot)
{
	return (struct vec){ squad->x[slot], squad->y[slot] };
}

enum { SQUAD_EVERYONE = (1 << TEAM_PLAYERS) - 1 };

/* Over a set of slots. A double holds the sum without rounding, so their order does not matter. */
LANE_INLINE float squad_sum(const float *values, uint32_t slots)
{
	double sum = 0;

	for (int slot = 0; slot < TEAM_PLAYERS; slot++)
		sum += slots >> slot & 1 ? values[slot] : 0;
	return (float)sum;
}

/* Half is set against half, since gcc would end a reduction with one slot after another. */
LANE_INLINE float squad_most(const float values[SQUAD_SLOTS])
{
	float half[LANES], quarter[LANES / 2];

	EACH_LANE (lane)
		half[lane] = lane_max(values[lane], values[lane + LANES]);
#pragma omp simd
	for (int lane = 0; lane < LANES / 2; lane++)
		quarter[lane] = lane_max(half[lane], half[lane + LANES / 2]);
	return lane_max(lane_max(quarter[0], quarter[1]), lane_max(quarter[2], quarter[3]));
}

/* The slots in order of merit, the greatest first. */
LANE_INLINE void squad_rank(const float merits[SQUAD_SLOTS], int *restrict slots)
{
	int places[SQUAD_SLOTS] = { 0 };

	for (int other = 0; other < TEAM_PLAYERS; other++) {
		EACH_SLOT(slot)
		{
			places[slot] += (merits[other] > merits[slot]) |
				((merits[other] == merits[slot]) & (other < slot));
		}
	}
	for (int slot = 0; slot < TEAM_PLAYERS; slot++)
		slots[places[slot]] = slot;
}

/* The lowest slot among the nearest to a point. */
static inline int squad_nearest(const struct squad *squad, struct vec point)
{
	double least = INFINITY;
	int nearest = 0;

	for (int slot = 0; slot < TEAM_PLAYERS; slot++) {
		double squared = vec_distance_squared(squad_position(squad, slot), point);

		nearest = squared < least ? slot : nearest;
		least = squared < least ? squared : least;
	}
	return nearest;
}

/* For each of `squad`, the way to the nearest of `others`. */
LANE_INLINE void squad_to_nearest(
	const struct squad *squad, const struct squad *others, struct squad *restrict ways)
{
	EACH_SLOT(slot)
	ways->x[slot] = ways->y[slot] = SQUAD_AWAY;
	for (int other = 0; other < TEAM_PLAYERS; other++)
		EACH_SLOT(slot)
		{
			float x = others->x[other] - squad->x[slot];
			float y = others->y[other] - squad->y[slot];
			float best_x = ways->x[slot];
			float best_y = ways->y[slot];
			bool nearer = x * x + y * y < best_x * best_x + best_y * best_y;

			ways->x[slot] = nearer ? x : best_x;
			ways->y[slot] = nearer ? y : best_y;
		}
}

#endif
