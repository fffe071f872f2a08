#include "shape/roles.h"

#include "base/memory.h"

/*
 * Players trail the ball, and it mostly moves forward. Against its present place, a team would
 * seem to stand deeper with it than without. Their places are best predicted by a running mean
 * of the ball's, which is this many frames old.
 */
enum { TRAIL_FRAMES = 20 };

enum { LINEUP_STRIDE = 10 }; /* frames */

/* For each of the side's snapshots, `ball` is that running mean. */
static void observe(
	const struct positioning *positioning, enum side side, struct snapshots *snapshots)
{
	const struct match *match = positioning->replay->match;
	struct vec trail = match_frame(match, 0)->ball;

	for (int frame = 0; frame < match->frames.count; frame += LINEUP_STRIDE) {
		const struct frame *shown = match_frame(match, frame);
		enum side owner = positioning->possessions.owners[frame];

		trail = vec_step(trail, vec_sub(shown->ball, trail),
			(double)LINEUP_STRIDE / (TRAIL_FRAMES + LINEUP_STRIDE));
		if (owner == SIDE_NONE || !positioning->spread_out[frame])
			continue;
		ARRAY_PUSH(&snapshots->list,
			snapshot_take(
				shown, side, owner == side ? PHASE_WITH_BALL : PHASE_WITHOUT_BALL));
		ARRAY_LAST(&snapshots->list)->ball = pitch_view(side, trail);
	}
}

/* His place for a ball on the centre spot. A straight line through all play varies least. */
static struct vec central_place(const struct snapshots *snapshots, enum phase phase, int player,
	struct mesh_observation *observations)
{
	int count = 0;

	ARRAY_EACH (snapshot, &snapshots->list)
		if (snapshot->phase == phase && vec_is_finite(snapshot->players[player]))
			observations[count++] = (struct mesh_observation){ .place = snapshot->ball,
				.value = snapshot->players[player] };
	if (count == 0)
		return (struct vec){ NAN, NAN };
	struct linear_map map = linear_map_fit(observations, count);

	return formation_on_pitch(linear_map_at(&map, (struct vec){ 0, 0 }));
}

void roles_name(const struct positioning *positioning, enum side side, struct shape *shape)
{
	struct snapshots snapshots = { 0 };

	observe(positioning, side, &snapshots);
	struct mesh_observation *observations =
		MEMORY_NEW(struct mesh_observation, snapshots.list.count);

	for (enum phase phase = 0; phase < PHASES; phase++) {
		struct lineup *lineup = &shape->lineups[side][phase];
		struct vec places[TEAM_PLAYERS];

		for (int i = 0; i < TEAM_PLAYERS; i++)
			places[i] = central_place(&snapshots, phase, i, observations);
		lineup_from_places(places, positioning->formations[side][phase].goalie, lineup);
		shape->teams[side].shape_names[phase] = lineup->name[0] ? lineup->name : NULL;
		for (int i = 0; i < TEAM_PLAYERS; i++)
			if (lineup->roles[i].name)
				shape->players[player_index(side, i + 1)].role =
					lineup->roles[i].name;
	}
	free(observations);
	free(snapshots.list.items);
}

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

void roles_follow(struct positioning *positioning, enum side side, struct shape *shape)
{
	struct tracker tracker = { 0 };
	struct outfield outfield = { 0 };
	int first = player_index(side, 1);

	for (int frame = 0; frame < positioning->replay->match->frames.count; frame++) {
		int16_t *roles = positioning->roles[frame];
		bool is_due = frame % ROLE_STRIDE == 0;
		int holder_of[TEAM_PLAYERS];

		for (int i = first; i < first + TEAM_PLAYERS; i++)
			roles[i] = (int16_t)(is_due ? i : positioning->roles[frame - 1][i]);
		if (!is_due || positioning->possessions.owners[frame] == SIDE_NONE)
			continue;
		match_prefetch(positioning->replay->match, frame + ROLE_STRIDE, side);
		positioning_outfield(positioning, frame, side, &outfield);
		positioning_assign(positioning, &outfield, holder_of);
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
