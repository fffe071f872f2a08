#include "shape/formation/formation.h"

#include "base/memory.h"

/* A lineup is the mean over a grid of ball positions: this many steps each way from the centre. */
enum { LINEUP_STEPS = 2, LINEUP_BALLS = (2 * LINEUP_STEPS + 1) * (2 * LINEUP_STEPS + 1) };
static const struct vec LINEUP_SPACING = { 7, 13 }; /* metres */

enum { FRAMES_TO_SPREAD_OUT = 30 };

bool *snapshots_find_spread_out(const struct match *match)
{
	bool *spread_out = MEMORY_NEW(bool, match->frames.count);

	for (int frame = 0, from = 0; frame < match->frames.count; frame++) {
		enum mode_kind mode = match_frame(match, frame)->mode.kind;

		if (mode == MODE_KICK_OFF || mode == MODE_BEFORE_KICK_OFF)
			from = frame + FRAMES_TO_SPREAD_OUT + 1;
		spread_out[frame] = frame >= from;
	}
	return spread_out;
}

struct snapshot snapshot_take(const struct frame *frame, enum side side, enum phase phase)
{
	struct snapshot snapshot = {
		.ball = pitch_view(side, frame->ball), .goalie = NOBODY, .phase = phase
	};

	for (int i = 0; i < TEAM_PLAYERS; i++) {
		const struct player *player = &frame->players[player_index(side, i + 1)];

		snapshot.players[i] = player_is_on_pitch(player) ? pitch_view(side, player->pos)
								 : (struct vec){ NAN, NAN };
		if (player_is_on_pitch(player) && player_is_goalie(player))
			snapshot.goalie = i;
	}
	return snapshot;
}

static int usual_goalie(const struct snapshots *snapshots)
{
	int times[TEAM_PLAYERS] = { 0 };
	int usual = 0;

	ARRAY_EACH (snapshot, &snapshots->list)
		if (snapshot->goalie != NOBODY && ++times[snapshot->goalie] > times[usual])
			usual = snapshot->goalie;
	return times[usual] > 0 ? usual : NOBODY;
}

static void fit_player(const struct mesh *mesh, const struct mesh_observation *observations,
	int count, struct mesh_fit_options options, struct vec *homes)
{
	if (count > 0)
		mesh_fit(mesh, observations, count, options, homes);
	for (struct vec *home = homes; home < homes + mesh->point_count; home++)
		*home = count > 0 ? formation_on_pitch(*home) : (struct vec){ NAN, NAN };
}

void formation_fit(const struct snapshots *snapshots, enum phase phase,
	struct mesh_fit_options options, struct formation *formation)
{
	const struct snapshot *seen = snapshots->list.items;
	struct blend *blends = MEMORY_NEW(struct blend, snapshots->list.count);
	struct mesh_observation *observations =
		MEMORY_NEW(struct mesh_observation, snapshots->list.count);

	for (int i = 0, hint = 0; i < snapshots->list.count; i++)
		if (phase == PHASES || seen[i].phase == phase)
			blends[i] = mesh_locate(&formation->mesh, seen[i].ball, &hint);
	for (int player = 0; player < TEAM_PLAYERS; player++) {
		int count = 0;

		for (int i = 0; i < snapshots->list.count; i++)
			if ((phase == PHASES || seen[i].phase == phase) &&
				vec_is_finite(seen[i].players[player]))
				observations[count++] = (struct mesh_observation){ seen[i].ball,
					seen[i].players[player], &blends[i] };
		fit_player(
			&formation->mesh, observations, count, options, formation->homes[player]);
	}
	formation->goalie = usual_goalie(snapshots);
	free(observations);
	free(blends);
}

void formation_at(const struct formation *formation, struct vec ball, int *hint, struct vec *homes)
{
	struct blend blend = mesh_locate(&formation->mesh, ball, hint);

	for (int player = 0; player < TEAM_PLAYERS; player++)
		homes[player] = blend_apply(&blend, formation->homes[player]);
}

void formation_lineup(const struct formation *formation, struct lineup *lineup)
{
	struct vec means[TEAM_PLAYERS] = { 0 };
	int hint = 0;

	for (int column = -LINEUP_STEPS; column <= LINEUP_STEPS; column++)
		for (int row = -LINEUP_STEPS; row <= LINEUP_STEPS; row++) {
			struct vec ball = { column * LINEUP_SPACING.x, row * LINEUP_SPACING.y };
			struct vec homes[TEAM_PLAYERS];

			formation_at(formation, ball, &hint, homes);
			for (int player = 0; player < TEAM_PLAYERS; player++)
				means[player] =
					vec_step(means[player], homes[player], 1.0 / LINEUP_BALLS);
		}
	lineup_from_places(means, formation->goalie, lineup);
}

const char *phase_name(enum phase phase)
{
	return phase == PHASE_WITH_BALL ? "with_ball" : "without_ball";
}
