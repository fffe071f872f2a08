#include "shape/roles.h"

enum {
	ROLE_STRIDE = 5,    /* frames between two assignments */
	SHORTEST_SWAP = 20, /* cycles; players who merely cross are done sooner */
};

struct tracker {
	int checks[TEAM_PLAYERS], checks_in_own_role[TEAM_PLAYERS];
	struct role_swap
		swaps[TEAM_PLAYERS]; /* under way, kept by the lower number; else no cycles */
};

static bool is_nearer_to_home_of(const struct outfield *outfield, int player, int other)
{
	return vec_distance_squared(outfield->places[player], outfield->homes[other]) <
		vec_distance_squared(outfield->places[player], outfield->homes[player]);
}

static void end_swap(struct role_swap *swap, struct shape *shape)
{
	if (swap->cycles >= SHORTEST_SWAP) {
		ARRAY_PUSH(&shape->role_swaps, *swap);
		shape->teams[player_side(swap->player)].role_swaps++;
		shape->players[swap->player].role_swaps++;
		shape->players[swap->partner].role_swaps++;
	}
	swap->cycles = 0;
}

static void track(struct tracker *tracker, int frame, const struct outfield *outfield,
	const int *holder_of, struct shape *shape)
{
	for (int i = 0; i < outfield->count; i++) {
		int slot = player_unum(outfield->players[i]) - 1;
		int other = holder_of[i];
		struct role_swap *swap = &tracker->swaps[slot];
		bool is_swapped = other > i && holder_of[other] == i &&
			is_nearer_to_home_of(outfield, i, other) &&
			is_nearer_to_home_of(outfield, other, i);

		tracker->checks[slot]++;
		tracker->checks_in_own_role[slot] += other == i;
		if (!is_swapped || swap->partner != outfield->players[other])
			end_swap(swap, shape);
		if (is_swapped && swap->cycles == 0)
			*swap = (struct role_swap){ frame, outfield->players[i],
				outfield->players[other], 0 };
		if (is_swapped)
			swap->cycles += ROLE_STRIDE;
	}
}

static int compare_swaps(const void *first, const void *second)
{
	const struct role_swap *a = first;
	const struct role_swap *b = second;

	return a->frame != b->frame ? a->frame - b->frame : a->player - b->player;
}

void roles_find(struct survey *survey, enum side side, struct shape *shape)
{
	struct tracker tracker = { 0 };
	struct outfield outfield = { 0 };
	int first = player_index(side, 1);

	for (int frame = 0; frame < survey->replay->match->frames.count; frame++) {
		int16_t *roles = survey->roles[frame];
		bool is_due = frame % ROLE_STRIDE == 0;
		int holder_of[TEAM_PLAYERS];

		for (int i = first; i < first + TEAM_PLAYERS; i++)
			roles[i] = (int16_t)(is_due ? i : survey->roles[frame - 1][i]);
		if (!is_due || survey->possessions.owners[frame] == SIDE_NONE)
			continue;
		survey_outfield(survey, frame, side, &outfield);
		survey_assign(survey, &outfield, holder_of);
		for (int i = 0; i < outfield.count; i++)
			roles[outfield.players[holder_of[i]]] = (int16_t)outfield.players[i];
		track(&tracker, frame, &outfield, holder_of, shape);
	}
	for (int i = 0; i < TEAM_PLAYERS; i++) {
		end_swap(&tracker.swaps[i], shape);
		shape->players[first + i].own_role =
			share_of(tracker.checks_in_own_role[i], tracker.checks[i]);
	}
	if (shape->role_swaps.count > 0)
		qsort(shape->role_swaps.items, (size_t)shape->role_swaps.count,
			sizeof(struct role_swap), compare_swaps);
}
