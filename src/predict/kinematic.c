#include "predict/kinematic.h"

void kinematic_path(const struct scene *scene, struct ball_path *path)
{
	reach_path(scene, scene->physics->ball_size, path);
}

/* The players who can have the ball in the earliest block in which any can, and their steps. */
static uint32_t find_earliest(
	const struct scene *scene, const struct ball_path *path, uint32_t players, int *steps)
{
	struct reach reaches[MATCH_PLAYERS];
	struct chase chase;
	uint32_t found = 0;

	reach_start(scene, path, players, 0, &chase);
	for (int block = 0; !found && block * LANES < path->count; block++) {
		found = reach_block(&chase, block, reaches);
		for (int i = 0; i < MATCH_PLAYERS; i++)
			if (found >> i & 1)
				steps[i] = block * LANES + reach_first_lane(&reaches[i]);
	}
	return found;
}

uint32_t kinematic_earliest(
	const struct scene *scene, const struct ball_path *path, uint32_t players, int *step)
{
	int steps[MATCH_PLAYERS];
	uint32_t found = find_earliest(scene, path, players, steps), earliest = 0;

	EACH_PLAYER (i, found) {
		if (!earliest || steps[i] < *step) {
			*step = steps[i];
			earliest = 0;
		}
		earliest |= (uint32_t)(steps[i] == *step) << i;
	}
	return earliest;
}

int kinematic_steps(const struct scene *scene, const struct ball_path *path, int player)
{
	int step = KINEMATIC_NEVER;

	kinematic_earliest(scene, path, 1U << player, &step);
	return step;
}

void kinematic_all_steps(
	const struct scene *scene, const struct ball_path *path, uint32_t players, int *steps)
{
	struct reach reaches[MATCH_PLAYERS];
	struct chase chase;

	for (int i = 0; i < MATCH_PLAYERS; i++)
		steps[i] = KINEMATIC_NEVER;
	reach_start(scene, path, players, 0, &chase);
	for (int block = 0; chase.players && block * LANES < path->count; block++) {
		uint32_t found = reach_block(&chase, block, reaches);

		EACH_PLAYER (i, found)
			steps[i] = block * LANES + reach_first_lane(&reaches[i]);
		chase.players &= ~found;
	}
}

void kinematic_predict(const struct scene *scene, struct prediction *out)
{
	int steps[MATCH_PLAYERS];
	struct ball_path path;
	double best = INFINITY;

	kinematic_path(scene, &path);
	uint32_t earliest = find_earliest(scene, &path, scene->present & ~scene->offside, steps);

	out->player = NOBODY;
	EACH_PLAYER (i, earliest) {
		struct vec point = reach_point(&path, steps[i]);
		double rank = steps[i] + 0.5 * (player_side(i) != player_side(scene->kicker)) +
			1e-3 * vec_distance(scene->actors[i].pos, point);

		out->chances[i] = (struct chance){ .steps = steps[i] + 1, .point = point };
		if (rank < best) {
			best = rank;
			out->player = i;
		}
	}
	if (out->player != NOBODY)
		out->chances[out->player].p = 1;
}
