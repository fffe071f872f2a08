#include "play/kinematic.h"

void kinematic_path(const struct scene *scene, struct ball_path *path)
{
	reach_path(scene, scene->physics->ball_size, path);
}

static int steps_in_block(
	const struct scene *scene, const struct ball_path *path, int player, int block)
{
	struct reach reach;
	int lane = 0;

	if (!reach_block(scene, path, player, block, 0, &reach))
		return KINEMATIC_NEVER;
	while (reach.margin[lane] < 0)
		lane++;
	return block * LANES + lane;
}

int kinematic_steps(const struct scene *scene, const struct ball_path *path, int player)
{
	int steps = KINEMATIC_NEVER;

	for (int block = 0; block < REACH_BLOCKS && steps == KINEMATIC_NEVER; block++)
		steps = steps_in_block(scene, path, player, block);
	return steps;
}

void kinematic_predict(const struct scene *scene, struct prediction *out)
{
	uint32_t chasers = scene->present & ~scene->offside;
	struct ball_path path;
	double best = INFINITY;

	kinematic_path(scene, &path);
	out->player = NOBODY;
	for (int block = 0; block < REACH_BLOCKS && out->player == NOBODY; block++)
		for (int i = 0; i < MATCH_PLAYERS; i++) {
			int steps = chasers >> i & 1 ? steps_in_block(scene, &path, i, block)
						     : KINEMATIC_NEVER;

			if (steps == KINEMATIC_NEVER)
				continue;
			struct vec point = reach_point(&path, steps);
			double rank = steps + 0.5 * (player_side(i) != player_side(scene->kicker)) +
				1e-3 * vec_distance(scene->actors[i].pos, point);

			out->chances[i] = (struct chance){ .steps = steps + 1, .point = point };
			if (rank < best) {
				best = rank;
				out->player = i;
			}
		}
	if (out->player != NOBODY)
		out->chances[out->player].p = 1;
}
