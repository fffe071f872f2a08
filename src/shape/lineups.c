#include "shape/lineups.h"

#include "base/memory.h"

/*
 * Players trail the ball, and it mostly moves forward. Against its present place, a team would
 * seem to stand deeper with it than without. Their places are best predicted by a running mean
 * of the ball's, which is this many frames old.
 */
enum { TRAIL_FRAMES = 20 };

enum { LINEUP_STRIDE = 10 }; /* frames */

/* For each of the side's snapshots, `ball` is that running mean. */
static void observe(const struct survey *survey, enum side side, struct snapshots *snapshots)
{
	const struct match *match = survey->replay->match;
	struct vec trail = match_frame(match, 0)->ball;

	for (int frame = 0; frame < match->frames.count; frame += LINEUP_STRIDE) {
		const struct frame *shown = match_frame(match, frame);
		enum side owner = survey->possessions.owners[frame];

		trail = vec_step(trail, vec_sub(shown->ball, trail),
			(double)LINEUP_STRIDE / (TRAIL_FRAMES + LINEUP_STRIDE));
		if (owner == SIDE_NONE || !survey->spread_out[frame])
			continue;
		ARRAY_PUSH(&snapshots->list,
			snapshot_take(
				shown, side, owner == side ? PHASE_WITH_BALL : PHASE_WITHOUT_BALL));
		ARRAY_LAST(&snapshots->list)->ball = pitch_view(side, trail);
	}
}

/* His place for a ball on the centre spot. A straight line through all play varies least. */
static struct vec central_place(const struct snapshots *snapshots, enum phase phase, int player,
	struct observation *observations)
{
	int count = 0;

	ARRAY_EACH (snapshot, &snapshots->list)
		if (snapshot->phase == phase && vec_is_finite(snapshot->players[player]))
			observations[count++] = (struct observation){ .place = snapshot->ball,
				.value = snapshot->players[player] };
	if (count == 0)
		return (struct vec){ NAN, NAN };
	struct linear_map map = linear_map_fit(observations, count);

	return formation_on_pitch(linear_map_at(&map, (struct vec){ 0, 0 }));
}

void lineups_find(const struct survey *survey, enum side side, struct shape *shape)
{
	struct snapshots snapshots = { 0 };

	observe(survey, side, &snapshots);
	struct observation *observations = MEMORY_NEW(struct observation, snapshots.list.count);

	for (enum phase phase = 0; phase < PHASES; phase++) {
		struct lineup *lineup = &shape->lineups[side][phase];
		struct vec places[TEAM_PLAYERS];

		for (int i = 0; i < TEAM_PLAYERS; i++)
			places[i] = central_place(&snapshots, phase, i, observations);
		lineup_from_places(places, survey->formations[side][phase].goalie, lineup);
		shape->teams[side].shape_names[phase] = lineup->name[0] ? lineup->name : NULL;
		for (int i = 0; i < TEAM_PLAYERS; i++)
			if (lineup->roles[i].name)
				shape->players[player_index(side, i + 1)].role =
					lineup->roles[i].name;
	}
	free(observations);
	free(snapshots.list.items);
}
