#include "predict/classic.h"

#include "predict/kinematic.h"

/* Batta gives no number for "far from the ball's direction". */
static const double COS_WIDEST_ANGLE = 0.5; /* 60 degrees */

static bool is_dropped(const struct scene *scene, const struct actor *actor)
{
	struct vec bearing = vec_unit(vec_sub(actor->pos, scene->ball));

	return vec_dot(bearing, scene_way(scene)) < COS_WIDEST_ANGLE;
}

static bool arrives(const struct actor *actor, struct vec point, int steps)
{
	struct vec gap = vec_sub(point, actor->pos);
	double left = vec_length(gap);
	double top = actor->type->player_speed_max;

	if (left > steps * top)
		return false;
	double speed = vec_dot(actor->vel, vec_unit(gap));
	for (int step = 0; step < steps && left > 0; step++) {
		speed = clamp(speed + actor->accel, -top, top);
		left -= speed;
		speed *= actor->type->player_decay;
	}
	return left <= 0;
}

/* Of those who are at the point in time, the one who starts nearest to it; or NOBODY. */
static int nearest_to_arrive(
	const struct scene *scene, uint32_t players, struct vec point, int step)
{
	double least = INFINITY;
	int nearest = NOBODY;

	EACH_PLAYER (i, players)
		if (arrives(&scene->actors[i], point, step) &&
			vec_distance_squared(scene->actors[i].pos, point) < least) {
			least = vec_distance_squared(scene->actors[i].pos, point);
			nearest = i;
		}
	return nearest;
}

void classic_predict(const struct scene *scene, struct prediction *out)
{
	enum side ours = player_side(scene->kicker);
	const enum side order[SIDES] = { side_other(ours), ours };
	uint32_t chasers = scene->present;
	struct ball_path path;

	for (int i = 0; i < MATCH_PLAYERS; i++)
		if ((chasers >> i & 1) && player_side(i) != ours &&
			is_dropped(scene, &scene->actors[i]))
			chasers &= ~(1U << i);
	kinematic_path(scene, &path);
	for (int step = 1; step < path.count; step++)
		for (int n = 0; n < SIDES; n++) {
			struct vec point = reach_point(&path, step);
			int first = nearest_to_arrive(
				scene, chasers & players_of_side(order[n]), point, step);

			if (first != NOBODY) {
				out->player = first;
				out->chances[first] = (struct chance){ 1, step + 1, point };
				return;
			}
		}
}
